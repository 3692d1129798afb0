"""One HTML file that plays a recorded run or a lesson. Read page.py first."""
