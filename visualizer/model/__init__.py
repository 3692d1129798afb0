"""What the window knows and can do, with no pygame in it."""
