"""Turns a scene into sprites. With the window, this is the only code that touches OpenGL."""
