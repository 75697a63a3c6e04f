"""An expedition: a journey by any of several roads to a choice. `plot.build` makes one."""
