"""Item icons: flat outlines, cut into facets and lit by one painter so that they match."""
