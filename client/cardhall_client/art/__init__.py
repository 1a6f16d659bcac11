"""Pictures drawn with Pillow at the size that they will be shown, so that they are sharp on any screen."""
