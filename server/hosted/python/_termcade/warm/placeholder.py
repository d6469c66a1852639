"""The script that a parent is started with. Only a Python that did not stop in our sitecustomize gets this far."""
raise SystemExit("this Python does not load the sitecustomize of Termcade")
