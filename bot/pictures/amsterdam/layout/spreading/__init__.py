"""Making room on a crowded map, without ever letting one route cross another.

It starts from the map as given, with pieces too small to touch. Step by step the pieces grow and push each
other aside, and a step that would add a crossing is not taken.

It needs numpy, so it is imported only for such a map. Points are complex numbers, in a frame of WIDTH by
HEIGHT.
"""
