<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Console</name>
    <message>
        <source>Cannot write the output: %1; send it somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CsvExport</name>
    <message>
        <source>That window would give more than 100 million rows; choose a longer one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Countertop sessions (*.ctop)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for Recordings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>Simulated machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None seen. Reasons watched: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttle reasons watched but not seen: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::BannerStack</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::CounterDetails</name>
    <message>
        <source>Rescan</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::CounterOptions</name>
    <message>
        <source>--counters names no counter; give ids such as cpu/load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counter matches &apos;%1&apos;, as there are none here; &apos;countertop list&apos; says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counter matches &apos;%1&apos; (nearest: %2); &apos;countertop list&apos; shows what a machine has, and why it lacks the rest.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::CounterPicker</name>
    <message>
        <source>No counter matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::CounterTreeModel</name>
    <message>
        <source>unavailable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::CurveLane</name>
    <message>
        <source>No samples in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Dashboard</name>
    <message>
        <source>There is no display for the window; set DISPLAY, or use &apos;countertop record&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a file; see &apos;countertop --help&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ExportRequest</name>
    <message>
        <source>There is no format &apos;%1&apos;; use --format csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that are the mean of only a part of their window, because of gaps: %1. Take totals from &apos;report&apos;, or leave out --window.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::HeatMapLane</name>
    <message>
        <source>Busiest: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fastest: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::List</name>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counter can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* is recorded by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: unavailable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::MainWindow</name>
    <message>
        <source>Sessions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rescan found no new counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New counters found: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the picture to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, recorded %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed ticks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost samples: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel zooms · drag pans · Shift+drag zooms to a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder for Recordings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close &amp;Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search &amp;Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Default Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rescan Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Countertop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Countertop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Countertop %1&lt;/h3&gt;&lt;p&gt;Power, GPU load and CPU events on one timeline.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built with Qt, QCustomPlot, SQLite, Zstandard, spdlog and CLI11.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stac&amp;k or Unstack Power</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::OutputOptions</name>
    <message>
        <source>%1 is the session that is being read; choose another name for the output.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::OverviewStrip</name>
    <message>
        <source>Overview of the whole session</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::PendingFile</name>
    <message>
        <source>The output&apos;s name is empty; give a file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist; create it, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder or a device; give a file name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists; choose another name, or add --force to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot replace %1: it is read-only; choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2; choose another place.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Phrase</name>
    <message>
        <source>System power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the whole machine draws. Measured by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the processors draw, an integrated GPU included. Made of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What main memory draws. Made of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load of the busiest GPU. Made of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that the online CPUs were busy; 100 % is all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that logical CPU %1 was busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated: this figure is made up, and no hardware is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall socket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphics board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphics engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine shows no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it has one, check that its driver is loaded and that /sys/class/drm lists a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold the figures that Linux puts there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that it is the kernel&apos;s own file, or a whole copy of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give your user read access to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that /proc and /sys are mounted, or that the folder given to --sysroot has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Software events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perf events come from the running kernel, not from a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out --sysroot to count this machine&apos;s events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perf events are closed to this user: kernel.perf_event_paranoid is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo sysctl kernel.perf_event_paranoid=0&quot;. It lasts until the next boot, and lets every local user count the whole machine&apos;s events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A security policy forbids perf events here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a container, add the capability CAP_PERFMON and allow perf_event_open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel shows no hardware event counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a virtual machine, turn on its virtual PMU. Software events work without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perf events cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They need a kernel with CONFIG_PERF_EVENTS, and /proc mounted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches from one task to another, on all CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses to memory that the kernel first had to map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minor page faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults that needed no disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Major page faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults that had to wait for a disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU migrations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves of a task to another CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unaligned accesses that the kernel had to fix; x86 has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emulation faults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions that the kernel had to emulate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions retired, on all CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock cycles of all CPUs while they were not halted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles at a fixed rate, whatever the clock speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bus cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles of the bus clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache references</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses to a cache, on most CPUs the last level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache references that missed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch instructions retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches that were mispredicted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front-end stalls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which no instruction was issued.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back-end stalls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles in which no instruction was retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes read from all physical disks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disk write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes written to all physical disks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes read from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes written to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches from one task to another on all CPUs, from /proc/stat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minor and major page faults, from /proc/vmstat. It includes those that the kernel takes on a program&apos;s behalf, which perf events leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults that had to wait for a disk, from /proc/vmstat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware interrupts on all CPUs, from /proc/stat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft interrupts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deferred work such as timers and network packets, from /proc/stat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processes and threads started, from /proc/stat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All memory less what is available; caches that can be dropped do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s estimate of what programs could still take without swapping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files held in memory, tmpfs and shared memory included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dirty pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data that waits to be written to disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap space in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes received by all physical interfaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes sent by all physical interfaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes received by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes sent by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that some task was ready to run but had no CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that some task was stalled on memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All waiting for memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that every active task was stalled on memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for I/O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that some task was stalled on I/O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All waiting for I/O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that every active task was stalled on I/O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kernel does not report stalls in /proc/pressure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs Linux 4.20 or later with CONFIG_PSI, and on some systems psi=1 on the kernel&apos;s command line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RAPL energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine shows no RAPL energy counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual machines and Arm processors have none. On an Intel or AMD machine, run &quot;sudo modprobe intel_rapl_msr&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RAPL energy is readable by root only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r /sys/class/powercap/intel-rapl*/energy_uj&quot;. It lasts until the next boot, and lets every local user watch the processor&apos;s power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The platform zone. It reads less than the processor here, so it is not the system&apos;s power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole processor: cores, caches and any integrated GPU, but not memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Platform (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The platform, as far as its maker wired it to the processor&apos;s meter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A RAPL zone of unknown extent. It is part of no total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package %1, one core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single core of the package; on AMD this zone is not all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package %1 cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cores of the package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package %1 graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The integrated GPU, which is part of the package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package %1 memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory attached to the package. It is not part of the package&apos;s figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the integrated GPU draws. It lies inside CPU power. Made of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the whole machine draws from its batteries; unknown on mains. Measured by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the rails that feed the CPUs alone carry. Made of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean CPU clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean clock of the online CPUs, busy or idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock of these CPUs: %1. On x86 it is measured over the last tick; elsewhere it is usually what the kernel asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel does not manage this machine&apos;s CPU clocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual machines leave that to their host. Elsewhere, check that a cpufreq driver is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU idle states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that the CPUs with this idle state were asked to spend in it. It is booked when a CPU wakes, so one sample can pass 100 %; means are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel does not manage this machine&apos;s idle states.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual machines leave that to their host. Elsewhere, check that a cpuidle driver is loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time throttled for heat. A spell is booked when it ends; means are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often throttling for heat began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat: package %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package %1 throttle events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat: cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core throttle events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU power cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power cap: CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temperatures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>APU with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole chip: its CPU cores and its GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 graphics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU within the APU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 graphics rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On some APUs this rail feeds the CPU cores too, so it is in no total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of this memory there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How busy it is, as the driver reports it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video memory in use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shared memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main memory that the GPU uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 junction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 core clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 voltage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>APU with %1 (hwmon)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole chip, CPU cores included. This file loses most of the fraction of a watt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load of its busiest engine, added up from its clients. Without root, other users&apos; programs are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This engine&apos;s load, added up from the clients in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clients&apos; memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The memory of the clients in sight. A buffer that they share counts for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load on the busiest engine of the processes of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 memory on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU memory of the processes of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the GPU is being slowed down for this reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power cap: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA GPUs are read through the running driver, not from a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out --sysroot to read this machine&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library, libnvidia-ml.so.1, cannot be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install it from your driver&apos;s packages; on Debian that is libnvidia-ml1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library does not start (status %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that nvidia-smi works. After an update of the driver, reboot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 driver does not publish the GPU&apos;s load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its maker&apos;s own driver may.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock that it runs at; 0 while it rests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 requested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock that the driver asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 awake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time out of its idle state: an upper bound on the load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load of its busiest engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that this engine was busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that it was busy, over the driver&apos;s window of up to a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock that it runs at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video memory in use, with the driver&apos;s reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature of the chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 board, averaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s power; on most recent GPUs a mean over a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board&apos;s own energy counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 board cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The power limit that is being enforced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 video clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slows down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above this, the hardware cuts its clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed that the fan is asked for, not a measured one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware slowdown: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the hardware has cut the clock to protect itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVML does not give the load of this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives none while the GPU is split with MIG, or for some older GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock that the GPU is set to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How busy it was in the driver&apos;s last window, of about a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s hottest zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 driver is not counting GPU time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;echo %1 | sudo tee /%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power sensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 power %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 meter %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 temperature %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clock %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fan %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voltages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 voltage %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Currents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 current %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hwmon file %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensors of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A limit, not a reading: the hwmon file %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Voltage times current of channel %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensor chips</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine shows no sensor chips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual machines have none. On a PC, &quot;sudo sensors-detect&quot; from lm-sensors finds their drivers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is closed to this user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r %1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One rail of the on-device power monitor. The rails do not add up to the whole device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power rails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Context switches (/proc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page faults (/proc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Major faults (/proc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on sustained power (PL1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 boost cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on short bursts of power (PL2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batteries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 discharge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What flows out of the battery. Its firmware smooths this over seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 charging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What flows into the battery. It is no part of the machine&apos;s draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What flows through the battery; it does not say which way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current through the battery, in either direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How full the battery is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The energy in the battery. It moves in coarse steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 when full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The energy that the battery holds when it is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battery&apos;s voltage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battery&apos;s temperature.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw on battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What all batteries deliver while no charger is online; otherwise unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine shows no battery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it has one, check that /sys/class/power_supply lists it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 online</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether this charger is plugged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature of a thermal zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone %1, throttles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above this, the kernel slows hardware down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone %1, critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above this, the kernel shuts the machine down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thermal zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the kernel is holding this clock down to cool the chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine shows no thermal zones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virtual machines have none, and many desktops report heat through sensor chips alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the GPUs outside the processors draw; unknown while one sleeps or is left alone to fall asleep. Made of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shared memory size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 engine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::PicturePage</name>
    <message>
        <source>These are too many counters for one picture; choose fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for the picture; choose fewer counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell what kind of picture %1 should be; end its name with .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::PlotArea</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick a counter in the list to plot it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to hide or show its curve.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::PlotRequest</name>
    <message>
        <source>The picture shows %1 of %2 counters; choose others with --counters.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::PlotStack</name>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled areas are stacked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RecordRequest</name>
    <message>
        <source>None of the default counters can be read here; &apos;countertop list&apos; says why, and what else there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded %1 of a simulated machine to %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded %1 to %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk fell behind, and %1 samples are gaps; try a longer interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run &apos;%1&apos;: there is no such program; check its name and PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run &apos;%1&apos;: its interpreter %2 is missing; check its first line.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RecordingBar</name>
    <message>
        <source>&amp;Save What Just Happened…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save what just happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the live history, up to an hour of it, though nobody pressed Record (Ctrl+S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded to %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the counters are read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording was interrupted. Its first %1 are safe in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recording of %1 was saved when you quit, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save What Just Happened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved to %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording  %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop &amp;Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop and keep the recording (Ctrl+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the ticked counters to a file (Ctrl+R)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RecordingRun</name>
    <message>
        <source>Cannot run %1: %2; check that it is a program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recording %1, %2. Ctrl-C stops.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Report</name>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p95</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p99</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2 into the session of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ReviewOptions</name>
    <message>
        <source>%1 leaves nothing to look at; it has to be later than --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lies past the end of the session, which lasts %2; choose an earlier time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::SamplingOptions</name>
    <message>
        <source>%1 is out of range; choose from 1ms to 60s (a bare number is seconds).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::SessionFormat</name>
    <message>
        <source>%1 does not exist; check the name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a folder or a device; give a .ctop file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read; give your user permission to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty, so it is not a Countertop session; copy it again from where it came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Countertop session; give a .ctop file that Countertop recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Countertop (format %2, and this one reads up to %3); update Countertop to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is cut short; copy it again from where it was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is locked by another program; close it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged; copy it again from where it was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of this session is damaged and may show as gaps (blocks: %1); copy the file again if you can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session is still being recorded; this is what it held when it was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was interrupted and lies in a read-only folder; copy it, with its -wal file, to one that you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This recording was interrupted; it ends with the last samples that reached the file, or the -wal file beside it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::SessionWriter</name>
    <message>
        <source>Cannot write %1: the disk is full; free some space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2; check the disk, or choose another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being recorded to, or is open in a window; choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name %1 is too long; choose a shorter one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may hold the end of an earlier recording of that name; choose another name, or add --force to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::SourceOptions</name>
    <message>
        <source>--sysroot %1 is not a folder; give one that holds sys or proc.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::TileRow</name>
    <message>
        <source>Headline figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In view: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 % covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::TimeOption</name>
    <message>
        <source>%1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no time at all; give more than zero.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::TimeRuler</name>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ViewActions</name>
    <message>
        <source>&amp;Pause the View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to E&amp;nd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Follow Live Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the view still; sampling goes on (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump to the newest samples and follow them (Space)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>&apos;%1&apos; is not valid UTF-8; rename it, or put the command in a script.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
