"""The menu bar, the search box, the help and the dialogs."""

from itertools import groupby

import pygame
import pytest

from levels.lessons.lesson import Shape
from tests.visualizer.driver import Driver
from tests.visualizer.texts import legible_texts, redrawn, watch
from visualizer.features.table import COMMANDS
from visualizer.locale import LANGUAGES, words
from visualizer.model.command import MENUS, opener_of, spelled
from visualizer.model.popups import Dialog

RELEASED_KEYS = """
forward=right,pagedown,down back=left,pageup,up play=space first=home last=end faster=plus
slower=minus line=1 step=2 node=3 layer=4 lessons=shift+y lesson=y ask=q hand=h exercise=shift+h
another=n class-menu=shift+q marked=[ dequeued=] algorithm=k compare=v rival=shift+k parting=j
breach=j levels=p new=n new-maze=ctrl+n new-graph=ctrl+shift+n generate=ctrl+g open=ctrl+o
check=ctrl+k save=ctrl+s save-as=ctrl+shift+s export=ctrl+p copy=ctrl+c paste=ctrl+v readings=i
quit=ctrl+q mistake=j report=shift+j wall=w draw=d move=m rename=r erase=e start=s goal=g cheese=c
mud=u weight=u trace=shift+t undo=ctrl+z redo=ctrl+y,ctrl+shift+z edit-menu=ctrl+e rules=o
resize=ctrl+r clear=ctrl+l tidy=ctrl+l retitle=f2 cursor-right=shift+right cursor-left=shift+left
cursor-up=shift+up cursor-down=shift+down next-node=tab previous-node=shift+tab use=enter
remove=delete,backspace zoom-in=z zoom-out=x fit=f follow=a pan-right=ctrl+right
pan-left=ctrl+left pan-up=ctrl+up pan-down=ctrl+down morph=5 show-queue=6 show-code=7
show-parents=8 show-adjacency=9 show-board=shift+b show-caption=shift+c show-controls=0
motion=shift+m language=l theme=t bigger=ctrl+plus smaller=ctrl+minus normal=ctrl+0
fullscreen=f11,ctrl+f file-menu=f10 view-menu=f9 help=f1,?
"""


def entries(ui):
    return [action.name for action in ui.dialog.controls]


def focus(ui):
    return ui.workspace.shell.overlay.focused.name


def submenus_in(menu):
    return [COMMANDS[name].submenu for name in COMMANDS.in_menu(menu)]


def found(ui, text):
    ui.keys("escape f3")
    ui.type(text)
    return [action.name for action in ui.dialog.results]


def test_every_released_key_still_belongs_to_its_command():
    for name, chords in (row.split("=") for row in RELEASED_KEYS.split()):
        assert set(chords.split(",")) <= set(COMMANDS[name].keys.split()), name


def test_every_command_is_in_a_menu_of_the_bar():
    # The pointer stands for the cursor and for panning. The last two are second ways in.
    by_pointer = {c.name for c in COMMANDS if c.group == "cursor" or c.name.startswith("pan-")}
    outside = {c.name for c in COMMANDS if c.menu not in MENUS}
    assert outside == {*by_pointer, *map(opener_of, MENUS), "new", "lessons-by-clicker"}


@pytest.mark.parametrize("level", ["maze", "graph"])
@pytest.mark.slow
def test_the_menus_show_each_command_that_applies_with_its_key(monkeypatch, level):
    ui, written = Driver(level), watch(monkeypatch)
    for menu in MENUS:
        ui.click(opener_of(menu))
        assert len(entries(ui)) <= 11
        texts = {w.text for w in redrawn(ui, written)}
        for submenu in ui.dialog.submenus:
            ui.click(f"popup:{submenu}")
            texts |= {w.text for w in redrawn(ui, written)}
        for command in (c for c in COMMANDS if c.menu == menu):
            if command.applies(ui.workspace) and command.is_timely(ui.workspace):
                entry = command.entry(ui.workspace)
                assert {entry.label, entry.keys} - {""} <= texts
        ui.keys("escape")


def test_each_submenu_is_one_run_of_its_menu_with_a_name_of_its_own():
    runs = [name for menu in MENUS for name, _ in groupby(submenus_in(menu)) if name]
    assert len(runs) == len(set(runs)) and not set(runs) & {c.name for c in COMMANDS}
    assert {f"submenu.{name}" for name in runs} <= words("en").templates.keys()


def test_the_arrows_go_into_a_submenu_and_out_again():
    ui = Driver()
    ui.keys("f9 down right")
    assert entries(ui) == ["as-maze", "as-graph", "as-tree", "morph"]
    ui.keys("left")
    assert (focus(ui), ui.dialog.opened) == ("shapes", None)
    ui.keys("enter up up enter")
    assert (ui.workspace.shape, ui.dialog) == (Shape.TREE, None)


def test_a_submenu_stays_while_the_pointer_crosses_other_entries_and_panels_are_ticked():
    ui = Driver()
    ui.keys("f9")
    ui.click("popup:panels")
    ui.move("popup:camera")
    ui.click("popup:show-code")
    ui.click("popup:show-queue")
    assert [entry.name for entry in ui.dialog.controls if not entry.selected] == [
        "show-queue",
        "show-code",
        "show-counts",
    ]


def test_n_opens_the_new_levels():
    ui = Driver()
    ui.keys("n down down enter")
    assert not ui.level.is_maze


def test_the_menus_name_only_what_can_be_done_with_the_lesson():
    def label():
        ui.keys("shift+q")
        labels = {entry.name: entry.label for entry in ui.dialog.controls}
        ui.keys("escape")
        return labels.get("lesson")

    ui = Driver()
    assert label() is None
    ui.keys("y enter")
    assert label() == "Pause the lesson and explore"
    ui.keys("y")
    assert label() == "Back to the lesson"
    ui.click("end-lesson")
    assert label() == "Teach this lesson"


def test_the_pointer_and_the_arrows_move_between_open_menus():
    ui = Driver()
    ui.move("edit-menu")
    assert ui.dialog is None
    ui.click("file-menu")
    assert {"save", "copy", "quit"} <= ui.dialog.separated
    assert "export" not in ui.dialog.separated
    ui.move("view-menu")
    assert ui.dialog.under == "view-menu"
    ui.keys("left left left left")
    assert ui.dialog.under == "help-menu"
    ui.keys("right")
    ui.move("popup:open")
    assert focus(ui) == "open"
    ui.click("file-menu")
    assert ui.dialog is None


def test_a_menu_that_is_all_grey_takes_keys():
    ui = Driver()
    level = ui.level
    ui.keys("h ctrl+e down up enter space")
    assert not any(action.enabled for action in ui.dialog.controls) and ui.level is level


@pytest.mark.parametrize("is_presenting", [False, True])
def test_each_entry_is_on_the_screen_where_room_is_short(is_presenting):
    ui = Driver(zoom=1 if is_presenting else 1.5)
    ui.keys("f5 f9" if is_presenting else "f9")
    for submenu in ("", *ui.dialog.submenus):
        if submenu:
            ui.click(f"popup:{submenu}")
        for _ in entries(ui):
            assert ui.app.canvas.area.contains(ui.hit_area(f"popup:{focus(ui)}").area)
            ui.keys("down")
        ui.keys("left" if submenu else "")


def test_a_long_menu_scrolls_with_the_wheel():
    ui = Driver(zoom=1.5)
    ui.workspace.shell.settings.recent = [f"{number}.toml" for number in range(8)]
    ui.keys("p")
    assert "popup:recent:7" not in [area.name for area in ui.app.hit_areas]
    ui.wheel("popup:level:graph", -20)
    assert ui.app.canvas.area.contains(ui.hit_area("popup:recent:7").area)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bar_is_one_row_with_everything_on_it(monkeypatch, language):
    ui = Driver(language=language)
    names = [*map(opener_of, MENUS), "levels", "find", "language", "theme", "lessons", "compare"]
    names.append("present")
    areas = [ui.hit_area(name).area for name in names]
    assert len({area.centery for area in areas}) == 1
    assert all(len(area.inflate(-1, 0).collidelistall(areas)) == 1 for area in areas)
    labels = map(ui.workspace.say, ("command.find", "finder.briefly"))
    assert set(labels) & set(legible_texts(ui, watch(monkeypatch)))


def test_the_toolbar_turns_the_board_into_each_shape():
    ui = Driver()
    for name, shape in ("as-tree", Shape.TREE), ("as-graph", Shape.GRAPH), ("as-maze", Shape.LEVEL):
        ui.click(name)
        assert ui.workspace.shape is shape and COMMANDS[name].selected(ui.workspace)
    ui = Driver("graph")
    assert COMMANDS["as-graph"].selected(ui.workspace)
    assert not COMMANDS["as-maze"].applies(ui.workspace)


def test_every_command_is_found_by_its_names_and_by_its_key():
    ui = Driver()
    ui.keys("f3")
    for command in (c for c in COMMANDS if c.menu and c.name != "find"):
        names = [words(language)(f"command.{command.name}") for language in LANGUAGES]
        for text in (*names, *map(spelled, command.keys.split())):
            ui.dialog.field.set(text)
            assert command.name in [action.name for action in ui.dialog.results[:3]], text


@pytest.mark.parametrize(
    "text", ["EXPORT", "ctrl p", "내보", "ㄷ테ㅐㄱㅅ", "soqhsorl", "slides pictures"]
)
def test_the_search_forgives(text):
    assert found(Driver(), text)[0] == "export"


def test_a_search_for_worksheets_leads_straight_to_them():
    ui = Driver()
    found(ui, "worksheet")
    ui.keys("enter")
    assert [row.label for row in ui.dialog.rows] == ["Make", "Exercises", "Copies", "Paper"]
    ui.keys("enter")
    assert ui.desktop.suggested.endswith(".pdf")


def test_on_a_puzzle_the_worksheets_are_of_small_mazes():
    ui = Driver()
    ui.keys("n down down down enter enter")
    found(ui, "worksheet")
    ui.keys("enter enter")
    assert not ui.level.kind.is_listed and ui.desktop.suggested.endswith(".pdf")


def test_enter_runs_what_half_a_syllable_has_found():
    ui = Driver()
    ui.click("find")
    ui.type("내")
    ui.send(pygame.TEXTEDITING, text="본")
    assert ui.app.text_input_area
    ui.keys("enter")
    assert ui.dialog.title == ui.workspace.say("dialog.export")


def test_the_arrows_and_the_mouse_choose_a_result():
    ui = Driver()
    assert found(ui, "show as")[:3] == ["as-maze", "as-graph", "as-tree"]
    ui.keys("down down up enter")
    assert (ui.workspace.shape, ui.dialog) == (Shape.GRAPH, None)
    found(ui, "tree")
    ui.click("popup:as-tree")
    assert ui.workspace.shape is Shape.TREE


@pytest.mark.parametrize("text", ["tidy", "undo", "no such thing"])
def test_enter_runs_nothing_that_cannot_be_done(text):
    ui = Driver()
    level = ui.level
    found(ui, text)
    ui.keys("down up enter")
    assert ui.dialog.field.value == text and ui.level is level


def test_the_help_opens_on_ten_keys_with_all_a_click_away():
    ui = Driver()
    ui.keys("f1")
    assert [len(group) for group in ui.dialog.groups.values()] == [10]
    ui.click("popup:all-keys")
    assert sum(map(len, ui.dialog.groups.values())) > 60
    ui.keys("enter")
    assert ui.dialog is None


@pytest.mark.parametrize("level", ["maze", "graph"])
@pytest.mark.slow
def test_enter_confirms_every_dialog(level):
    tried, untouched = set(), Driver(level).workspace
    for command in (c for c in COMMANDS if c.menu):
        if not (command.applies(untouched) and command.enabled(untouched)):
            continue
        ui = Driver(level, size=(320, 240))
        command.run(ui.workspace)
        if isinstance(ui.dialog, Dialog):
            overlay = ui.workspace.shell.overlay
            ui.keys("enter")
            assert not overlay.is_open, command.name
            tried.add(command.name)
    assert {"export", "generate", "rules", "retitle", "exercise"} <= tried


@pytest.mark.parametrize("way", ["click", "right space", "right enter"])
def test_enter_confirms_the_option_that_was_chosen(way):
    ui = Driver()
    ui.keys("ctrl+p")
    ui.click("popup:what-gif") if way == "click" else ui.keys(way)
    assert ui.desktop.suggested is None
    ui.keys("enter")
    assert ui.desktop.suggested.endswith(".gif")


def test_enter_changes_no_rule_that_was_not_chosen():
    ui = Driver()
    ui.keys("o right enter enter")
    level = ui.level
    ui.keys("o enter")
    assert (ui.level, ui.dialog) == (level, None) and ui.workspace.document.unsaved
