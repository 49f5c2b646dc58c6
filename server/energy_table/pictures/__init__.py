"""Pictures are decoded, framed, encoded again and cut into tiles here. Nothing here knows of HTTP."""
