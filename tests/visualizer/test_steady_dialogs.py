"""A dialog does not move away from the pointer."""

from tests.visualizer.driver import Driver


def test_the_kinds_of_export_stay_where_they_are():
    ui = Driver()
    ui.keys("ctrl+p")
    place = ui.place("popup:what-slides")
    for what in ("html", "slides", "program"):
        ui.click(f"popup:what-{what}")
        assert ui.place("popup:what-slides") == place
