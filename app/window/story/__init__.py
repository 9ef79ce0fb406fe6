"""The middle pane: a story’s update, then its articles."""
