"""A client keeps its view from the frames that it is sent."""

import jsonpatch


def followed(view, frame, *, in_place=True):
    if frame["type"] == "snapshot":
        return frame["view"]
    if frame["type"] == "update":
        return jsonpatch.apply_patch(view, frame["patch"], in_place=in_place)
    return view
