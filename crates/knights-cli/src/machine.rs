//! The memory that this process can have.

use std::{fs, path::Path, sync::LazyLock};

pub struct Memory {
    /// What the machine has available.
    available: Option<u64>,
    /// What is left in the process's control group, as under Slurm, systemd or a container.
    group: Option<u64>,
    swap: u64,
    /// The lower of `ulimit -v` and `ulimit -d`.
    pub addresses: Option<u64>,
}

/// The limits, measured when they are first needed.
pub static MEMORY: LazyLock<Memory> = LazyLock::new(|| {
    let (available, swap) = available_and_swap().unzip();
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let group = left_in_groups(&groups, Path::new("/sys/fs/cgroup"));
    Memory { available, group, swap: swap.unwrap_or(0), addresses: addresses() }
});

/// The memory that the machine has available, and its free swap space.
#[cfg(target_os = "linux")]
fn available_and_swap() -> Option<(u64, u64)> {
    let table = fs::read_to_string("/proc/meminfo").ok()?;
    Some((1024 * entry(&table, "MemAvailable:")?, 1024 * entry(&table, "SwapFree:")?))
}

#[cfg(not(target_os = "linux"))]
fn available_and_swap() -> Option<(u64, u64)> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    // On macOS, what sysinfo calls available includes the memory that other programs are using.
    let available = system.total_memory().saturating_sub(system.used_memory());
    (available > 0).then(|| (available, system.free_swap()))
}

/// The least memory that is left in any of the process's control groups, of version 1 or 2. `groups` lists the
/// innermost ones. Each enclosing group has its own limit, which it shares with its other members.
fn left_in_groups(groups: &str, mount: &Path) -> Option<u64> {
    let mut left = Vec::new();
    for line in groups.lines() {
        let (root, path, limit_file, used_key) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            [_, "", path] => (mount.to_owned(), path, "memory.max", "anon"),
            [_, "memory", path] => (mount.join("memory"), path, "memory.limit_in_bytes", "total_rss"),
            _ => continue,
        };
        for group in Path::new(path.trim_start_matches('/')).ancestors() {
            let read = |file: &str| fs::read_to_string(root.join(group).join(file)).unwrap_or_default();
            // Cached files are left out of what is used, since the system drops them when it needs room.
            let used = || entry(&read("memory.stat"), used_key).unwrap_or(0);
            left.extend(read(limit_file).trim().parse().map(|limit: u64| limit.saturating_sub(used())));
        }
    }
    left.into_iter().min()
}

/// The number after a key, in a table with one key to a line.
fn entry(table: &str, key: &str) -> Option<u64> {
    table.lines().find_map(|line| {
        let mut words = line.split_whitespace();
        if words.next()? == key { words.next()?.parse().ok() } else { None }
    })
}

#[cfg(unix)]
#[allow(unsafe_code, clippy::unnecessary_cast, reason = "the type of a limit differs between systems")]
fn addresses() -> Option<u64> {
    least([libc::RLIMIT_AS, libc::RLIMIT_DATA].map(|resource| {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: the call only writes to `limit`.
        let is_known = unsafe { libc::getrlimit(resource, &mut limit) } == 0;
        (is_known && limit.rlim_cur != libc::RLIM_INFINITY).then_some(limit.rlim_cur as u64)
    }))
}

#[cfg(not(unix))]
fn addresses() -> Option<u64> {
    None
}

impl Memory {
    /// The default budget. Only half the address space counts, since stacks, code and the allocator's reserves need
    /// some.
    pub fn budget(&self) -> Option<u64> {
        let bytes = least([self.available, self.group, self.addresses.map(|bytes| bytes / 2)])?;
        // A tenth is left for what the estimates miss.
        Some(bytes / 10 * 9)
    }

    /// The most that can be allocated before the system would kill the process.
    pub fn before_killed(&self) -> Option<u64> {
        /// The program itself and its stacks.
        const RESERVE: u64 = 8 << 20;
        /// The allocator wastes about one byte in this many.
        const WASTE: u64 = 32;
        /// Enough for the program to start and to refuse the question.
        const FLOOR: u64 = 1 << 20;
        let bytes = least([self.available.map(|bytes| bytes + self.swap), self.group])?;
        Some((bytes - bytes / WASTE).saturating_sub(RESERVE).max(FLOOR))
    }

    /// The most threads whose stacks leave room for the work, if there is a limit.
    pub fn threads(&self) -> Option<usize> {
        const BYTES_PER_THREAD: u64 = 16 << 20;
        let bytes = least([self.group, self.addresses])?;
        Some((bytes / BYTES_PER_THREAD).max(1) as usize)
    }
}

fn least<const N: usize>(limits: [Option<u64>; N]) -> Option<u64> {
    limits.into_iter().flatten().min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_enclosing_group_counts_what_its_other_members_use() {
        for (line, root, limit_file, key) in [
            ("0::/job/task", "", "memory.max", "anon"),
            ("4:memory:/job/task", "memory", "memory.limit_in_bytes", "total_rss"),
        ] {
            let mount = tempfile::tempdir().unwrap();
            for (group, limit, used) in [("job", "1000", 900), ("job/task", "500", 10), ("", "max", 5000)] {
                let folder = mount.path().join(root).join(group);
                fs::create_dir_all(&folder).unwrap();
                fs::write(folder.join(limit_file), format!("{limit}\n")).unwrap();
                fs::write(folder.join("memory.stat"), format!("{key}_thp 1\n{key} {used}\nfile 70\n")).unwrap();
            }
            assert_eq!(left_in_groups(&format!("5:cpu:/other\n{line}\n"), mount.path()), Some(100));
            assert_eq!(left_in_groups("", mount.path()), None);
        }
    }
}
