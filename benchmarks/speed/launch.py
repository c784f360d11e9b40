"""Run a command, and print its exit status, CPU seconds, elapsed seconds and peak kilobytes.

Linux counts the parent's memory in a child's peak, so the parent must be as small as this.
"""

import os
import resource
import signal
import sys
import time

if __name__ == "__main__":
    patience, cap, *command = sys.argv[1:]
    resource.setrlimit(resource.RLIMIT_DATA, (int(cap), int(cap)))
    no_output = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    pid = os.posix_spawn(command[0], command, os.environ, file_actions=no_output)
    signal.signal(signal.SIGALRM, lambda *_: os.kill(pid, signal.SIGKILL))
    signal.alarm(int(patience))
    _, status, used = os.wait4(pid, 0)
    elapsed = time.perf_counter() - start
    print(os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, elapsed, used.ru_maxrss)
