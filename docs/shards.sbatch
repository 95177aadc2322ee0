#!/bin/sh
# One shard of a question for each task of a job array:
#
#     sbatch --array=1-10 --mem=12G shards.sbatch 22 -k any --checkpoint parts
#
# The tasks of an array without gaps share out all the missing parts, so a single task, such as --array=7, does whatever
# is left. To give tasks only their old shares, name the number of shards:
#
#     SHARDS=10 sbatch --array=3,7 --mem=12G shards.sbatch 22 -k any --checkpoint parts
#
#SBATCH --job-name=knights
#SBATCH --cpus-per-task=2
set -eu

task=${SLURM_ARRAY_TASK_ID:-1}
first=${SLURM_ARRAY_TASK_MIN:-1}
last=${SLURM_ARRAY_TASK_MAX:-1}
tasks=${SLURM_ARRAY_TASK_COUNT:-1}
if [ -z "${SHARDS:-}" ] && [ $((last - first + 1)) -ne "$tasks" ]; then
    echo "error: the array has gaps; set SHARDS to the number of shards" >&2
    exit 2
fi
# A task's number alone decides its shard, wherever the array starts. Task 0 takes the last shard.
shards=${SHARDS:-$tasks}
shard=$(((task + shards - 1) % shards + 1))/$shards

threads=${SLURM_CPUS_PER_TASK:-1}
case " $* " in
*" --threads"*) ;;
*) set -- "$@" --threads "$threads" ;;
esac

# In megabytes. It is 0 under --mem=0, where the program finds the node's memory by itself. If both variables are set,
# one is inherited from an enclosing job, and only the lower is sure to be there.
memory=$((${SLURM_MEM_PER_CPU:-0} * threads))
per_node=${SLURM_MEM_PER_NODE:-0}
if [ "$memory" -eq 0 ] || { [ "$per_node" -gt 0 ] && [ "$per_node" -lt "$memory" ]; }; then
    memory=$per_node
fi
case " $* " in
*" --max-memory"*) ;;
*) [ "$memory" -eq 0 ] || set -- "$@" --max-memory "$((memory * 9 / 10))M" ;;
esac

exec knights "$@" --force --shard "$shard"
