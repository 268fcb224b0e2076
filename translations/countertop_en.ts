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
    <message>
        <source>Sessions and saved streams (*.ctop *.jsonl)</source>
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
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 machines: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (first)</source>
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
    <name>Stream</name>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Name the machine, such as pi@board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a name. Put options into ~/.ssh/config, or choose Command and write them there.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Unlock</name>
    <message>
        <source>Cannot unlock: countertop-agent is not beside this program; install Countertop again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot unlock: pkexec is missing; install the package pkexec.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::AbsentHardwareOption</name>
    <message>
        <source>There is no hardware &apos;%1&apos;; choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::AgentCopier</name>
    <message>
        <source>%1 cannot be started; install it, or put its folder on the PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the machine what it is…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no agent to copy to a machine that calls itself &quot;%1&quot;. Put one there yourself, and choose Command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent for %1 has not been built; run &quot;scripts/build-agents %1&quot; in Countertop&apos;s source folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying the agent for %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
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
    <name>countertop::ConnectDialog</name>
    <message>
        <source>Linux, through ssh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>user@host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It uses your ~/.ssh/config and keys. The agent is copied to ~/.cache/countertop, and opens no network port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Android, through adb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serial number, if there are several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn on USB debugging first. The agent is copied to /data/local/tmp. Power rails may need &quot;adb root&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenHarmony, through hdc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect key, if there are several</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hdc carries nothing back to the agent, so it sends the default counters. For others, choose Command and add --counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any shell command that prints the stream: a script of your own, or an agent, as in &quot;ssh pc countertop-agent.exe&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the right &amp;agent there first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect to a Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ommand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter a command.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Connection</name>
    <message>
        <source>The shell cannot be started: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent has stopped answering; check the cable or the network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command was ended by signal %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command ended with status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent&apos;s stream broke off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command ended without printing a stream, which begins with {&quot;countertop&quot;: 1}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::CounterDetails</name>
    <message>
        <source>Rescan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asks for an administrator&apos;s password, and reads these counters through a small agent that runs as root until the window closes.</source>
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
    <message>
        <source>%1 cannot be counted. %2</source>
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
    <message>
        <source>Add a CPU Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any event of the processor, with masks and modifiers, for the machine or for one process</source>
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
    <message>
        <source>%1 in %2 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticked counters do not all fit into the hardware at once. They take turns, and their values are estimates (≈).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ticked counters all fit into the hardware at once.</source>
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
    <name>countertop::EventDialog</name>
    <message>
        <source>Add a CPU Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on the timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine&apos;s processor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine to count on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id for --counters. You can also type one, such as a raw code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asking the machine…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::EventForm</name>
    <message>
        <source>0–%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::EventList</name>
    <message>
        <source>Search names and descriptions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 events</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Explain</name>
    <message>
        <source>Nothing keeps these %1 from being counted together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be counted here. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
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
    <message>
        <source>These took turns with other counters, and hold estimates: %1.</source>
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
    <name>countertop::ImportRequest</name>
    <message>
        <source>Imported %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Links</name>
    <message>
        <source>It has printed no stream for a minute; check that it runs, and flushes each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect with %1. %2</source>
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
    <message>
        <source>Only a local Linux machine can list its events; leave out --connect and --demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;countertop explain&apos; shows an event&apos;s masks, modifiers and encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready groups for --counters: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LiveSession</name>
    <message>
        <source>That machine offers no such counter, or cannot be asked for one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::MachineControls</name>
    <message>
        <source>&amp;Connect…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unlock Root-Only Counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a board, a phone or another PC on this timeline (Ctrl+N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is lost, and is a gap until it is back. Reconnecting… %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream of %1 has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is lost. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot connect with %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for permission to start the agent as root…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlocked until the window closes. New counters: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unlocked counters are lost. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot unlock. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlocked Counters</source>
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
        <source>Stac&amp;k or Unstack Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Machines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;countertop report&apos; lists the other faults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add a CPU Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Countertop %1&lt;/h3&gt;&lt;p&gt;Power, GPU load and CPU events on one timeline.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built with Qt, QCustomPlot, SQLite, Zstandard, spdlog, CLI11 and JSON for Modern C++.&lt;/p&gt;</source>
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
    <message>
        <source>Package %1 core %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One physical core, which is part of the package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unnamed rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An energy meter of unknown extent. It is part of no total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole machine. It may include what charges the battery.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What comes in over USB. It is part of no total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rail that feeds the component of this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A further meter of this name. It is part of no total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has counted nothing so far, so there is probably no meter behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy meters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the agent as an administrator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the firmware, or the driver of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy meter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows shows no energy meter on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A processor&apos;s meters need Windows 11, outside a virtual machine. Windows 10 has them only on boards with a metering chip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An energy meter&apos;s description of itself is broken at byte %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows denies access to an energy meter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An energy meter does not answer (Windows error %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An energy meter&apos;s answer is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An energy meter speaks version %1 of the interface; only 1 and 2 are known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An energy meter counts in an unknown unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An energy meter claims a description of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 edge (table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hot spot (table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory (table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 graphics regulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 SoC regulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory regulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 graphics activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory activity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 board (table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mean graphics clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mean SoC clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mean memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 graphics clock (table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 SoC clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 memory clock (table)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 graphics temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 SoC temperature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU rail beside %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SoC rail beside %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mean fabric clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fabric clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>APU with %1 and any discrete AMD GPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU cores beside %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the firmware&apos;s table, gpu_metrics. It may repeat another counter, so it is in no total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 firmware table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU clients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 clients&apos; memory in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The part of the clients&apos; memory that lies in this region.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock cycles that this engine spent on the clients in sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that it was busy, for all users. While this is selected, the GPU cannot rest between jobs and draws more power.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 engines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hwmon file %1 of %2: a look at one instant, beside the driver&apos;s average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The power rails of this Jetson are readable by root only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r /sys/bus/iio/devices/*/rail_name_* /sys/bus/iio/devices/*/in_power*_input&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Channel %1 of one of the board&apos;s power monitors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs model 3, 4 or 6, and this CPU is model %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is perf/%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extended cascade needs model 2, 3, 4 or 6, and this CPU is model %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use :cascade.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU %1 is not online.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hardware cannot tell which thread caused %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts on a Hyper-Threading sibling that is not there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use :u, :k or neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With :msr the counters see the whole machine, and cannot follow a process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out :msr, or else --pid or --scope command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has one ESCR, which perf would give to both Hyper-Threading siblings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perf would count %1 by the mode of one Hyper-Threading sibling alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count it for the whole machine, or turn Hyper-Threading off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no mask or modifier &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is %1. Its masks are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is %1=%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice, with different values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one cause of replay can be counted at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts in no mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts nothing without a mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one or more of %1, as in %2:%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter is cascaded from one source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cascade needs a chosen counter, since that decides which other one starts it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one of %1, as in %2:counter=%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only counters %1 can count %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Pentium 4 has no event &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The overflow interrupt is never armed: it would be an NMI that nothing handles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out :pmi_t0 and :pmi_t1. With :msr:ovf you see the overflow flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts nothing without a cause of replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add one, as in %1:%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out :msr or :pid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linux&apos;s perf cannot do &quot;%1&quot; on this CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflow of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the counter&apos;s overflow flag was set at the end of the interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It is read from the registers, which see every process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pentium 4 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1:msr, which programs the registers directly and needs root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks these micro-operations, so that execution_event:NBOGUS%1 counts those that retire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no mode chosen, all are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On one Hyper-Threading sibling of each core. It needs direct register access.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread 0, user mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread 0, kernel mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread 1, user mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread 1, kernel mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts on this logical CPU alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts this process and its children.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the clocks with more events than the threshold. The other filters turn it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of events in one clock to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the clocks with no more events than the threshold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts only the clocks at which the comparison becomes true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct register access</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use /dev/cpu/N/msr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Programs the registers without perf, for the whole machine. It needs root, and the rest of this section needs it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The physical counter to use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value that the counter starts from. It overflows at 2^40.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts only while the overflow flag of this counter&apos;s partner is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extended cascade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cascade from counter 16 or 17, on models 2, 3, 4 and 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the overflow flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the counter&apos;s overflow flag in place of its count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the overflow flag at every count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start overflowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the overflow flag at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the overflow flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears the overflow flag after each sample. Otherwise it stays set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown in the register, but never armed: nothing would handle the interrupt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupt thread 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupt thread 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo modprobe msr&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is open to root only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run this as root, or leave out :msr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs the capability CAP_SYS_RAWIO, which a container may lack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel refuses to write registers: msr.allow_writes is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;echo on | sudo tee /sys/module/msr/parameters/allow_writes&quot;, or leave out :msr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel is in lockdown, and refuses to write registers even for root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boot without lockdown, or leave out :msr.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This CPU shows no performance counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A virtual machine hides them; count on the real one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no NetBurst CPU, such as the Pentium 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out :msr, which programs the registers of that CPU alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread 1 user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread 1 kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread 0 user</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread 0 kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag enable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Event select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ESCR select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause of replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of micro-operation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pentium 4 (NetBurst)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 As it stands, it cannot be counted. %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for an overflow of counter %2, which counts nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count an event with :msr:counter=%1 too, and give it a :preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counts tagged micro-operations, and nothing tags them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count an event such as %1 too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2 and %3 at once, and perf has one ESCR for both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out one of them, or give :msr to all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A later measurement has taken the counters over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A register cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A register cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registers that %1 would need are in use (ESCRs %2; counters %3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop other profilers and hardware events. The NMI watchdog holds a counter until &quot;sudo sysctl kernel.nmi_watchdog=0&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 do not fit together: each needs a counter (%2), and an ESCR (%3) holds one event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out one of them, such as %1. Without :msr they can take turns, and are estimates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 do not fit together: one cause of replay is tagged at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count %1 in another run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes through the kernel, which does not know the registers that %2 holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give :msr to both or to neither.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it has one, check that Device Manager lists it as working.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows does not give the times of all its CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the agent outside any sandbox or compatibility mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches from one thread to another on all CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft and hard page faults on all CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware interrupts on all CPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This system counts no context switches, page faults or interrupts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under Wine, use the agent for Linux instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windows does not give the load of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That needs Windows 10 1709 or later, and the driver of the GPU&apos;s maker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load of its busiest engine, from all programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load of the busiest engine of this kind, as Windows books it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This countertop-agent is linked statically, and cannot load NVIDIA&apos;s management library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the native build of countertop-agent on this machine instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library, %1, cannot be loaded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power rails of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts all processes, not only the chosen one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These events need %1 open files, one for each CPU or thread, and the limit leaves %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count fewer, or raise the hard limit that &quot;ulimit -Hn&quot; shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PMU of %1 serves many CPUs and knows no process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out &quot;:pid&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no process %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one that is running.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No CPU that counts %1 is online.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See /sys/devices/system/cpu/online, and whether /proc is mounted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU %1 is not online, or does not count this event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is &quot;:cpu=%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 happens in the kernel, so in user mode it would always read 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not tell user mode from kernel mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot; and &quot;:k&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 matches no CPU that is online.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write &quot;:cpu=*&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands for over %2 counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spell out more of it, as in perf/%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no PMU &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See whether /sys is mounted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU&apos;s event of code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;, unless it is a tracepoint. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The nearest other event is perf/%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event is counted on one CPU or for one process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out &quot;:%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;:%1&quot; names no CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a number, as in &quot;:cpu=0&quot;, or &quot;:cpu=*&quot; for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;:%1&quot; names no process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a process&apos;s number, as in &quot;:pid=1234&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of an event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like perf/cycles, perf/cycles:u or perf/msr/tsc/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is &quot;:%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on CPU %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of process %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (user mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (kernel mode)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its PMU counts for the whole machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Counted for process %2 and its descendants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Counted for the command and its descendants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>User mode only: kernel.perf_event_paranoid closes the kernel to this user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (user mode only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 User mode only: kernel.perf_event_paranoid closes the kernel to this user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions retired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock cycles while a CPU was not halted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses to the level 1 data cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses in the level 1 data cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses to the level 1 instruction cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses in the level 1 instruction cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses to the last-level cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses in the last-level cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookups in the data TLB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses in the data TLB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookups in the instruction TLB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses in the instruction TLB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookups in the branch predictor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Misses in the branch predictor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses that went to memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accesses that went to another NUMA node&apos;s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 load misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 store misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 prefetches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 prefetch misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches from one task to another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control group switches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switches to a task of another control group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time on a CPU. Unless a process is counted, idle time is a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU clock time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time by each CPU&apos;s own clock. Unless a process is counted, idle time is a part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo sysctl kernel.perf_event_paranoid=1&quot;. It lasts until the next boot, and lets every local user count their own processes&apos; events, in the kernel too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole machine&apos;s perf events are closed to this user: kernel.perf_event_paranoid is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count a process of your own with --pid, or run &quot;sudo sysctl kernel.perf_event_paranoid=0&quot;. That lasts until the next boot, and lets every local user count the whole machine&apos;s events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events in the kernel are closed to this user: kernel.perf_event_paranoid is 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This user may not watch process %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a process of your own, or count it as root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit on open files leaves no room for perf events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise the hard limit that &quot;ulimit -Hn&quot; shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel cannot count %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot; and &quot;:k&quot;: not every PMU tells the modes apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel cannot count %1 on this machine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;countertop list&quot; shows the events that it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the bits %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With neither mode chosen, both are counted where that is allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts all that runs on one CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts one process with its threads and descendants.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events of other PMUs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event of the PMU %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a momentary value, and no count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read it with &quot;perf stat&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event %1 of the PMU %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The event %1 of the PMU %2, counted in &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The term &quot;%1&quot; goes into %2, which is not supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The term &quot;%1&quot; of %2 needs a number that fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write from %1=0 to %1=%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PMU %1 has no event or term &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel&apos;s list of tracepoints is closed to this user.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count them as root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracepoints need tracefs, which is not mounted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo mount -t tracefs nodev /sys/kernel/tracing&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the kernel&apos;s tracepoint %1 counts: as a rule, its hits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tracepoints of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;:%1&quot; is out of range for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest is &quot;:%1=%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;:%1&quot; does not go with the rest of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a mask that suits it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One choice is perf/%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>libpfm4 cannot encode %1 for this kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See whether its PMU is in /sys/bus/event_source/devices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its counters appear once it does. If it never does, see the system log, and reload its driver or reboot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter needs an &quot;id&quot;: up to 200 bytes of text, without @.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a &quot;kind&quot;: &quot;level&quot; for a value that holds, or &quot;amount&quot; for what accrues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a &quot;unit&quot; without a prefix: count, J, W, Hz, B, s, V, A, °C, %, dBm or RPM.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The &quot;role&quot; of %1 is unknown or does not suit its unit; leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent by a stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is longer than 2 MiB. End each JSON object with a newline, and spread a long list of counters over several lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time lies far beyond that of the lines around it, so the line is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last line is cut off, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is not one JSON object, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stream has begun within 10,000 lines; its first line is {&quot;countertop&quot;: 1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;counters&quot; and &quot;values&quot; need a line each; these values are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream has format %1, and this Countertop reads up to %2; update Countertop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;countertop&quot; has to be the number of the stream&apos;s format: {&quot;countertop&quot;: 1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;counters&quot; has to be a list, such as [{&quot;id&quot;: &quot;plug/power&quot;, &quot;kind&quot;: &quot;level&quot;, &quot;unit&quot;: &quot;W&quot;}].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream has more than 20,000 counters; send fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps its first kind and unit; give the new counter another id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time lies more than a year from the line before, so the line is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line has no &quot;t&quot;, a number of nanoseconds below 4e18, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time goes backwards, so the line is left out; use a clock that only goes forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line has neither &quot;values&quot; nor a &quot;mark&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;values&quot; has to be an object, such as {&quot;plug/power&quot;: 40.5}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is unknown, so its value is left out; declare it in a &quot;counters&quot; line first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of %1 is not a number of up to 1e30, and leaves a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has no length, an unknown counter or no number, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A &quot;mark&quot; has to be text, and this one is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream has more than 100,000 marks; send what is so frequent as a counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mark is cut to 4,000 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole stream lasts under 0.1 ms; check that &quot;t&quot; is in nanoseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faults in all: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More than 100,000 lines fall into one second; check that &quot;t&quot; is in nanoseconds and moves on, or send fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here on, faults are only counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had another kind or unit before, and is left out; give it another id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free memory, and caches that can be dropped at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stream lasts for more than ten years; check its times.</source>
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
        <source>Cannot run &apos;%1&apos;: there is no such program; check its name and PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run &apos;%1&apos;: its interpreter %2 is missing; check its first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no scope &apos;%1&apos;; use machine or command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scope command needs a command; put one after --.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No perf event is recorded, so all counters are the whole machine&apos;s. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last samples of %1 did not come in time, so it ends with a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent no samples during the recording. %2</source>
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
    <name>countertop::RegisterView</name>
    <message>
        <source>Registers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 [%2] = %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bits %1 to 0</source>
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
    <message>
        <source>≈ is an estimate: it took turns with other counters, and was scaled up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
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
    <message>
        <source>There is no process %1; &apos;pgrep NAME&apos; finds a process&apos;s id.</source>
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
    <message>
        <source>%1 is not a Countertop session; give a .ctop file or a saved stream.</source>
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
    <message>
        <source>Only this machine&apos;s events can be counted for one process; on another, give --pid to its agent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--connect has no command; give one such as &apos;ssh board countertop-agent&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::StreamLoader</name>
    <message>
        <source>%1 is not a Countertop session or stream; a stream begins with {&quot;countertop&quot;: 1}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agent was interrupted or is still recording; the stream ends with what reached the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2; copy it again.</source>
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
    <message>
        <source>estimate</source>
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
<context>
    <name>std</name>
    <message>
        <source>%1 is lost, and is a gap from now on. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the default counters can be read here; &apos;countertop list&apos; says why, and what else there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recorded %1 with simulated data to %2 (%3).</source>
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
</context>
</TS>
