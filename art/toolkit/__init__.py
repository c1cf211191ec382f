"""What every art script shares. Lengths are metres, Y is up and a model faces +Z.

    from toolkit.export import save_model
    from toolkit.model import Model
    from toolkit.palette import swatch
    from toolkit.shapes import box, sphere

    lamp = Model()
    lamp.add(box(0.2, 2.0, 0.2).on(0, 0, 0), swatch("#8a5a36"))
    lamp.add(sphere(0.2).at(0, 2.1, 0), swatch("#ffb050", glow=1.0))
    save_model(lamp, "props/lamp.glb")

This file imports nothing, so `files`, `palette` and `glb` work without Blender.
"""
