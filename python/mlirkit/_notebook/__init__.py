"""Views of IR for notebooks. Nothing here imports IPython or graphviz before it is needed."""
