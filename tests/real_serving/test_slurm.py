"""A sweep on a real one-node Slurm, on loopback, whose GPUs are empty files."""

import getpass
import os
import socket
import subprocess
import time

import pytest

from face_eval.serving.sweep.slurm import minutes
from tests.real_serving.sweeps import GRADERS, SAMPLES, SIZE, assert_every_row_once, wait_until
from tests.real_serving.weightless import free_port
from tests.serving.cli import face_eval

SMALL, LARGE = "allenai/Olmo-3-7B-Think", "allenai/Olmo-3.1-32B-Think"
CONFIG = """\
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
SlurmUser={user}
SlurmdUser={user}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthType=auth/none
CredType=cred/none
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_interval=1
ReturnToService=2
KillWait=2
GresTypes=gpu
StateSaveLocation={folder}
SlurmdSpoolDir={folder}
SlurmctldPidFile={folder}/controller.pid
SlurmdPidFile={folder}/node.pid
SlurmctldLogFile={folder}/controller.log
SlurmdLogFile={folder}/node.log
NodeName=node NodeHostname={host} NodeAddr=127.0.0.1 CPUs=16 Gres=gpu:3
PartitionName=gpus Nodes=node State=UP
"""


def slurm(*words):
    return subprocess.run(words, capture_output=True, text=True, check=True).stdout


def jobs(fields):
    return [line.split() for line in slurm("squeue", "--states=all", "--sort=i", "-ho", fields).splitlines()]


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slurm")
    host = socket.gethostname().partition(".")[0]
    ports = {"controller_port": free_port(), "node_port": free_port()}
    (folder / "slurm.conf").write_text(
        CONFIG.format(host=host, user=getpass.getuser(), folder=folder, **ports)
    )
    for number in range(3):
        (folder / f"gpu{number}").touch()
    (folder / "gres.conf").write_text(f"Name=gpu File={folder}/gpu[0-2]\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLURM_CONF", str(folder / "slurm.conf"))
        patch.setenv("PATH", "/usr/sbin", prepend=os.pathsep)
        daemons = [subprocess.Popen(words) for words in (["slurmctld", "-D"], ["slurmd", "-D", "-N", "node"])]
        try:
            wait_until(lambda: "idle" in subprocess.run(["sinfo"], capture_output=True, text=True).stdout, 60)
            yield
            slurm("scancel", "--partition=gpus")
            wait_until(lambda: not slurm("squeue", "-h"), 60)
        finally:
            for daemon in daemons:
                daemon.terminate()
                daemon.wait()


def test_a_two_model_sweep_with_a_preempted_job(cluster, serve, fake_vllm, tmp_path):
    serve()
    fake_vllm.set_faults({LARGE: {"hangs_after": 25}})
    options = ["--slurm", "--partition", "gpus", "--time", "1:00:00", "--no-check", "--max-connections", 4]
    result = face_eval("run", "olmo3", *SIZE, "--vllm", fake_vllm.command, *GRADERS, *options)
    assert result.status == 0, result.text
    small, large, _ = (job for (job,) in jobs("%i"))
    assert jobs("%j %b %P %l") == [
        ["face-eval-olmo3-7b", "gres:gpu:1", "gpus", "1:00:00"],
        ["face-eval-olmo3.1-32b", "gres:gpu:2", "gpus", "1:00:00"],
        ["face-eval-grading", "N/A", "gpus", "1:00:00"],
    ]
    assert jobs("%E")[2] == [f"afterany:{small}(unfulfilled),afterany:{large}(unfulfilled)"]

    wait_until(lambda: sum(model == LARGE for model, _ in fake_vllm.read("seeds")) == 25)
    time.sleep(4)
    fake_vllm.set_faults({})
    slurm("scancel", "--signal=USR2", large)  # what Slurm sends before it ends a job
    wait_until(lambda: jobs("%T")[1] == ["PENDING"], 60)
    slurm("scontrol", "update", f"JobId={large}", "StartTime=now")  # it would wait two minutes
    wait_until(lambda: time.sleep(0.5) or not slurm("squeue", "-h"))

    outputs = "".join(path.read_text() for path in tmp_path.glob("logs/slurm/*.out"))
    assert jobs("%T") == [["COMPLETED"]] * 3, outputs
    assert "this job is preempted" in outputs
    assert "(20 remaining timeouts)" in outputs
    assert_every_row_once(tmp_path, models=2)
    assert sorted(fake_vllm.started()) == [SMALL, LARGE, LARGE]
    assert len(fake_vllm.read("seeds")) == 2 * SAMPLES
    assert fake_vllm.survivors() == []


@pytest.mark.parametrize("limit", ["90", "90:30", "1:30:00", "2-3", "2-3:30", "2-03:30:01"])
def test_a_time_limit_is_read_as_slurm_reads_it(cluster, limit):
    def held(time):
        job = slurm("sbatch", "--parsable", "--hold", "--partition=gpus", f"--time={time}", "--wrap=true")
        return slurm("squeue", "-ho", "%l", "-j", job.strip())

    assert held(minutes(limit)) == held(limit)


def test_a_refused_job_gives_slurms_reason(cluster, fake_vllm):
    options = ["--vllm", fake_vllm.command, "--slurm", "--partition", "nowhere", "--time", "10"]
    result = face_eval("run", "olmo3-7b", *SIZE, *options)
    assert result.status == 1
    assert "invalid partition" in result.text.lower()
