"""Fault trials: the real commands, killed or made to compete. They need Linux."""
