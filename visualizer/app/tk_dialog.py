"""The system's file dialog, run as a process of its own: Tk and SDL do not share one well.

Takes "file" or "folder", a title, the folder to begin in and, to save, a suggested name.
Prints the chosen path as JSON.
"""

import json
import sys
from pathlib import Path


def choose(wanted: str, title: str, folder: str, save_as: str = "") -> str | tuple[()]:
    from tkinter import Tk, filedialog

    root = Tk()
    root.withdraw()
    root.attributes("-topmost", True)
    if wanted == "folder":
        return filedialog.askdirectory(title=title, initialdir=folder, mustexist=True)
    if not save_as:
        return filedialog.askopenfilename(title=title, initialdir=folder)
    suffix = Path(save_as).suffix
    return filedialog.asksaveasfilename(
        title=title,
        initialdir=folder,
        initialfile=save_as,
        defaultextension=suffix,
        filetypes=[(suffix[1:].upper(), f"*{suffix}")],
    )


if __name__ == "__main__":
    print(json.dumps(choose(*sys.argv[1:]) or ""))
