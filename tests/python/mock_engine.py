"""A bare UCI3 engine with one fault. Arguments: the fault, and a file for its processes' ids."""

import os
import subprocess
import sys
import time

fault = sys.argv[1]
helper = subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL)
with open(sys.argv[2], "w") as file:
    print(os.getpid(), helper.pid, file=file)
sys.stdout.reconfigure(line_buffering=True, newline="\r\n")

for line in sys.stdin:
    command = line.split()[0]
    if fault == f"hangs-at-{command}":
        time.sleep(600)
    if fault == f"dies-at-{command}":
        os._exit(3)
    if command == "uci":
        print("Hello\nid name Mock One\noption name Book File type string default a b\nuciok")
    elif command == "isready":
        print("readyok")
    elif command == "quit":
        break
    elif command == "go" and fault != "never-moves":
        while fault == "chatters":
            print("info depth 1 score cp 0 pv e2e4")
        if fault == "thinks-in-silence":
            for _ in range(3):
                input()
                print("readyok")
        print("info string score cp 9\ninfo currmove a2a3")
        print("so info depth 2 new 7 score cp -5 lowerbound pv e2e4 d7d5 a1a1")
        print("bestmove", "e2e5" if fault == "cheats" else "e2e4")
