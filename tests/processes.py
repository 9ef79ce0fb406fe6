import psutil


def child_processes():
    return psutil.Process().children()
