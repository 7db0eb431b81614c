"""measure.py OUTPUT COMMAND...: prints the command's seconds and its peak memory in megabytes."""
import resource
import subprocess
import sys
import time

with open(sys.argv[1], "wb") as output:
    start = time.perf_counter()
    subprocess.run(sys.argv[2:], stdout=output, check=True)
    seconds = time.perf_counter() - start
unit = 1 if sys.platform == "darwin" else 1024
print(seconds, round(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * unit / 1e6))
