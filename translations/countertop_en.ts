<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Annotations</name>
    <message>
        <source>%2 ranges are called &apos;%1&apos;; choose from &apos;%1#1&apos; to &apos;%1#%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no range &apos;%1&apos;, as the session has none; use --from and --to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no range &apos;%1&apos;; choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChildCommand</name>
    <message>
        <source>Cannot run &apos;%1&apos;: there is no such program; check its name and PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run &apos;%1&apos;: its interpreter %2 is missing; check its first line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run %1: %2; check that it is a program.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Cannot write the output: %1; send it somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Contest</name>
    <message>
        <source>Give one command after --, or one or more for the shell with -c &apos;CMD&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are more than %1 commands; compare fewer at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-c has no command; give one such as &apos;make -j8&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give --prepare once for all commands, or once for each.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>These took turns with other counters, and hold estimates: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format &apos;%1&apos;; use --format %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A browser may not manage this many values (%1); a window or fewer counters make a smaller file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That window would give more than 100 million rows; choose a longer one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values that are the mean of only a part of their window, because of gaps: %1. Take totals from &apos;report&apos;, or export without a window.</source>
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
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for Recordings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Sessions or Logs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sessions and logs (*.ctop *.jsonl *.csv *.tsv *.txt *.log *.hml *.json)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>From [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share [%]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HtmlPage</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LogImport</name>
    <message>
        <source>Cannot read %1: %2; copy it again.</source>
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
    <name>OpenLogs</name>
    <message>
        <source>Time column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time between rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset</source>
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
    <name>ShortRuns</name>
    <message>
        <source>A run of %1 is too short for the sensor of %2; let the command repeat its work for %3 or more.</source>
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
    <name>Wording</name>
    <message>
        <source>%1 cannot be counted. %2</source>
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
    <name>countertop::AbsentHardwareOption</name>
    <message>
        <source>There is no hardware &apos;%1&apos;; choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Afterburner</name>
    <message>
        <source>The log does not say whether “%1” is in watts or in percent; --unit &apos;%1=W&apos; does.</source>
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
    <name>countertop::ArrangeDialog</name>
    <message>
        <source>Arrange Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New &amp;Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives the chosen counter a plot of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Violet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag plots and counters, or use Up and Down. Counters of different units, or of very different size, get a lane each within their plot. To add a counter, tick it in the main window first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (not here)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New plot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::BackgroundExport</name>
    <message>
        <source>Damaged blocks of the session, which are gaps: %1.</source>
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
    <name>countertop::Budget</name>
    <message>
        <source>&apos;%1&apos; is no budget; write it as ID=PERCENT, such as power/cpu=5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget on %1 cannot be checked. %2 Measure it in both, or leave the budget out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time, and its gaps may hide a rise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over budget: %1 changed by %2, and the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within budget: %1 changed by %2, and the limit is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change is within noise, so more runs may settle it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Session B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cop&amp;y as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A&amp;lign A&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where A is aligned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with B&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where B is aligned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no comparison to report; choose two sessions that have a counter in common.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::CompareRequest</name>
    <message>
        <source>%1 holds more than two commands; say with --command which one the budget is for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--command takes the letter that &apos;countertop run&apos; gave a command, such as B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole recording, so it can meet no budget; record it to its end.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Comparison</name>
    <message>
        <source>No counter has samples in both %1 and %2; &apos;countertop report&apos; shows what each holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have no counter in common. %3 &apos;countertop report&apos; shows what each holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no counter %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2 in one and in %3 in the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is derived in two different ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no samples of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>energy (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes as much %2 as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3 by no more than noise: %4 ± %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 less %3 than %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 more %3 than %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is more than noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only repeated runs can tell that from noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>within noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>higher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals per run, or means where there is no total. The verdict is Welch&apos;s test at 5 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals, or means where there is no total. With repeats from &apos;countertop run&apos; on both sides, each change is tested against noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One is a whole session, and the other the mean of runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is made of other parts in %2 than in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not counted alike. In %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 counters are left out in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligned by: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aligned by: %1 in %2, %3 in %4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ComparisonPanel</name>
    <message>
        <source>Change of each counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point here for all %1 warnings.</source>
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
    <message>
        <source>OpenHarmony&apos;s SmartPerf, through hdc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reads the device&apos;s own SP_daemon, which needs developer mode. For one app&apos;s frame rate, choose Command and add -PKG NAME.</source>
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
    <message>
        <source>The command has ended without printing any samples. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Contest</name>
    <message>
        <source>idle baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warm-up %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs are stopped, since this failed with exit status %1 in %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>about %1 left</source>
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
        <source>--derive defines %1 twice; give one another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the counters of the dashboard &apos;%1&apos; is here; &apos;countertop list&apos; shows what a machine has, and why it lacks the rest.</source>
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
        <source>Add an Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any further event that the processor or the GPU can count, with its masks and modifiers</source>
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
    <name>countertop::CutRequest</name>
    <message>
        <source>Saved %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::DaemonTableParser</name>
    <message>
        <source>Left as a gap, since its cells do not fit the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left as a gap, since its startTime or duration is not in milliseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is no number in its range, and is a gap.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::DashboardControls</name>
    <message>
        <source>Dashboard (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Arrange Plots…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Derived Counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Thresholds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sa&amp;ve Dashboard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;hare as a File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open a Dashboard File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Dashboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the counters of “%1” is here; the list on the left says which sources are unavailable, and why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out of “%1”, for lack of their counters: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Dashboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Dashboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace your dashboard of that name?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved. It is under Dashboard › Show, and “--dashboard %1” starts with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the dashboard to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::DashboardDialog</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::DashboardFields</name>
    <message>
        <source>%1 must be an object in { }; correct the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seconds, from 0 to a year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, entry %2 of &quot;%3&quot;,</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object of texts in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 &quot;%2&quot; must be %3; correct the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no longer than %1 entries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the expression of %2 is wrong. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a dashboard; one has &quot;countertop_dashboard&quot;: 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Countertop; update Countertop to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>#rrggbb or one of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::DashboardReader</name>
    <message>
        <source>Cannot read %1: %2; check the name and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a dashboard; one has at most 4 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a dashboard: %2 in line %3 of its JSON; correct the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no dashboard &apos;%1&apos;; give a file, or one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::DashboardRequest</name>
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
    <name>countertop::DateReader</name>
    <message>
        <source>“%1” does not have the day and the month in the order of the other dates; correct it, or give --date-order dmy or mdy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first; give --date-order dmy or mdy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first. It was read day first, which changes only the log&apos;s date; --date-order dmy or mdy settles it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::DerivedDialog</name>
    <message>
        <source>Derived Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follows from the expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type { to pick a counter; it stands for what its plot shows. There are + - * / ^, min, max, abs and sqrt. Over a range, a ratio is the ratio of the totals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another derived counter has that name; choose a different one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another derived counter cannot be computed; correct or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its unit is %1. It has no value so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over the session so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::EventDialog</name>
    <message>
        <source>%1 is on the timeline.</source>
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
    <message>
        <source>Add an Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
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
    <name>countertop::ExportDialog</name>
    <message>
        <source>Export Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole session (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected range (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is in view (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that are ticked (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;ounters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a session&apos;s name; choose one that ends in .%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Figure</name>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no samples.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has samples in only %2 of %3 runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time, so its total is too low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Formula</name>
    <message>
        <source>&apos;%1&apos; cannot name a derived counter; use up to %2 characters, and none of { } , * ? @ \.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a measured counter; give the derived one another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no name; write it like &apos;ipc={perf/instructions}/{perf/cycles}&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These need each other: %1 → %2. Define one of them without the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An exponent cannot be a counter; give a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is in %1 and what precedes it in %2. If that is meant, name the result&apos;s unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This names no counter; put one in braces, such as {cpu/load}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::FrameReport</name>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average FPS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1% low</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0.1% low</source>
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
        <source>p99.9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sampled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lows are CapFrameX&apos;s averages of the slowest frames; --json also has MangoHud&apos;s and Afterburner&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::GpuCounterWriter</name>
    <message>
        <source>The smartperf format holds SmartPerf&apos;s thirteen GPU counters, and none of them is here; use --format csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters that the format has no column for: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is simulated, which the format has no place to say.</source>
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
    <name>countertop::HistogramTab</name>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick a counter in the list to see its histogram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This counter has no sample in the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1 (dashed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers %1 of the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, %3 of the time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::HtmlPage</name>
    <message>
        <source>%1 compared with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is to be a web page; end its name with .html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Countertop %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::HttpServer</name>
    <message>
        <source>libmicrohttpd is missing; install the package libmicrohttpd12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2; choose another address with --listen HOST:PORT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start the HTTP server; check the limit on open files.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ImportControls</name>
    <message>
        <source>&amp;Merge Logs of One Run…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fo&amp;llow a Growing Log…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Followi&amp;ng</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns and Time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These logs overlap in time, so they share one timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Each by Itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each log has a tab. If they are of one run, they can share one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is being read; choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the session to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no other tool&apos;s log, so it cannot be followed; open it instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Following %1: its rows appear here as they are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Following</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ImportRequest</name>
    <message>
        <source>Imported %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--offset %1 needs one of the logs and a time, like --offset &apos;frames.csv=-1.5s&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Instruments</name>
    <message>
        <source>%1 is lost, and is a gap from now on. %2</source>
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
    <name>countertop::LineLogParser</name>
    <message>
        <source>%1 stays below the processors&apos; power, so it is not taken for the whole machine&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is no number, and so is a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value without a name was left out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LineReader</name>
    <message>
        <source>It is longer than 1 MiB, which no log&apos;s line is; check that this is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NUL bytes stand in place of text that was lost.</source>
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
    <name>countertop::ListenAddress</name>
    <message>
        <source>--listen &apos;%1&apos; is no address; write it like 127.0.0.1:9747, or 0.0.0.0:9747 to let other machines in.</source>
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
    <name>countertop::LogBar</name>
    <message>
        <source>Offset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns and Time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow Live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The logs of this tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log to adjust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much later than its clock says this log belongs. The arrow keys move it by 0.1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what is added to this log in the Live tab, beside this machine&apos;s counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge With…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put other logs or sessions of the same run on this timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Session…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed or skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assumed or Skipped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LogBuilder</name>
    <message>
        <source>The log has more than %1 devices; split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has more than %1 counters; log fewer, or split it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is longer than %1 bytes; shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped, as the row lasts for no time, or for more than a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row before this one is over ten seconds later, and was sorted in; check its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its time lies more than ten years after the first; correct it, or name the right column with --time-column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rows have the same time; name the right column with --time-column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time keeps going back; sort the rows with the oldest first, or name the right column with --time-column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time goes back, so the rows from here on are put after the others, as a further run.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LogDialog</name>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It held since the row before, like watts or a load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It accrued since the row before, like joules or events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It only rises, like a meter&apos;s reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero is no. It is drawn as a lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cap, which is never totalled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It becomes no counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it has no time: 250ms, 1s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Day first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Month first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comma</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Time column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time between &amp;rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Date order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decimal &amp;mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log&apos;s columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no length of time; write it like 250ms, 10s or 1.5min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select columns to change them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the unit if the time is a plain number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table is of no tool that Countertop knows, so its time, units and kinds are guesses. Check them before you open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a log of %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LogImport</name>
    <message>
        <source>The import was cancelled; nothing has been written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a Countertop session, a stream or a log: up to line %2 it has no header of a known tool, and no table of numbers. Save it as CSV, with a time column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no row with a time and a number; log for longer, or check that it is whole.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LogNotes</name>
    <message>
        <source>Skipped, as no row of the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped, as it is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1. Line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (first “%2”)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further notes on this log are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LogOptions</name>
    <message>
        <source>%1 %2 names no column; write it like --unit &apos;Power=mW&apos; or --kind &apos;Energy=total&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--interval %1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no unit that Countertop knows; give one such as mW, J, MHz, MiB, B/s, ms, V, °C, % or count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no kind of column; choose from level, amount, total, state, limit and ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing: %1 %</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LogSession</name>
    <message>
        <source>Left out for having no values: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero throughout, which may mean no sensor, and so part of no headline: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that have the same time were spread evenly over the time since the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log does not say how long a row lasts; %1 was assumed. Give the true time with --interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has no column “%1” for --unit or --kind to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::LogTail</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been replaced or removed; follow it anew.</source>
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
    <name>countertop::MachineTraits</name>
    <message>
        <source>on mains</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a simulated one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPUs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine differs: %1, then %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The system differs: %1, then %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPU governor differs: %1, then %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mains power differs: %1, then %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>governor %1</source>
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
        <source>Ctrl+Shift+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dashboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag pans · wheel zooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag selects a range · right-drag pans · wheel zooms · M marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comp&amp;are Sessions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Re&amp;port…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add an Event…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note Pr&amp;ocesses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Countertop %1&lt;/h3&gt;&lt;p&gt;Power, GPU load and CPU events on one timeline.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built with Qt, QCustomPlot, SQLite, Zstandard, spdlog, CLI11, muparser, Boost.Math, protozero, libmicrohttpd and JSON for Modern C++.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once two sessions are open, choose Compare Sessions again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the report to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::MarkCall</name>
    <message>
        <source>The marker has no text; give one, as in: countertop mark &apos;cache is warm&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is over 4,000 bytes long; give a shorter one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recording of this user is running (none listens in %1); start one with &apos;countertop record&apos;, or open the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording does not answer; check that it has not been stopped with Ctrl-Z.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No range is open; begin one with &apos;countertop mark --begin NAME&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No range &apos;%1&apos; is open; begin it with &apos;countertop mark --begin&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window is not recording, so this is on its live timeline only.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::MarkInbox</name>
    <message>
        <source>&apos;countertop mark&apos; cannot reach this recording; set XDG_RUNTIME_DIR to a folder of your own that has a short path.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::MarkerTableModel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covered [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker or range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::MarkersTab</name>
    <message>
        <source>Markers and named ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the &amp;Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the &amp;Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none yet. M adds a marker, and N names the selected range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click goes there · double-click edits · Del deletes · Ctrl+Z undoes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Merger</name>
    <message>
        <source>The files lie more than ten years apart; check their dates, or give --offset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no clock, so it ends when its file was last written; --offset moves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no clock, so it begins together with %2; --offset moves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 overlaps no other file. If they are of one run, their clocks differ; --offset moves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adds nothing to %2, which an earlier file gives; its own columns are kept.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::NotesTab</name>
    <message>
        <source>Notes on this session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What was measured, on which build, and why? Notes stay with the session.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::NvidiaQuery</name>
    <message>
        <source>Without an index or exact times, rows of like GPUs cannot be told apart; add index to --query-gpu if the machine has several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has no index, so its rows were taken for those of %1 GPUs in turn.</source>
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
    <name>countertop::PerfStatParser</name>
    <message>
        <source>The ratios that perf works out itself were left out; --derive computes them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit “%1” is unknown, and was taken for a count; name another with --unit.</source>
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
    <message>
        <source>The Adreno with the id %1 is unknown, and so are its counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Countertop may know it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU top clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest clock that the GPU can be set to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shader cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many this model has, as Mesa reckons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This driver does not offer the %1 group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;countertop list&apos; shows the groups that it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The driver or other programs hold all slots of the %1 group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What they count can be read too, and &apos;countertop list&apos; shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU busy, of its top clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy cycles as a share of the top clock, not of the time: fully busy at half speed reads 50 %. The driver&apos;s own figure cannot be read here. Reading this wakes the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KGSL offers none of the %1&apos;s counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They can be counted from the 5xx generation on, unless SELinux forbids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The msm driver has no counters for the %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has them from the 6xx generation on, and KGSL from the 5xx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kernel&apos;s msm driver has no counter stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs Linux 7.2 or later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adreno counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no Adreno GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --connect to read one that has, such as a phone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Countable %1 of the GPU&apos;s %2 (%3), for all programs together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adreno %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 has no countable %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is %1; &apos;countertop list --hardware %2&apos; shows them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no catalogue of the %1&apos;s counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These generations have one: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run as root, or as a user who may open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the kernel&apos;s log for what its driver says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has taken slots of the %1 group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the other profiler; counting goes on once they are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KGSL&apos;s switch for performance counters is off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As root, run &quot;echo 1 &gt; /sys/class/kgsl/kgsl-3d0/perfcounter&quot;, which restarts the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sent a sample of the wrong length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its stream is opened anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s counters show what all users do, and need CAP_PERFMON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run as root, or &quot;sudo setcap cap_perfmon=ep&quot; on countertop-agent and connect to that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has the GPU&apos;s only counter stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the other profiler; counting goes on once it is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other programs have reserved the slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End those that query performance counters; counting goes on once they are free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kernel&apos;s msm driver has no counter tables for this GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer kernel may have them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video engine load (amvx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only root can read debugfs. Use Unlock, or run the agent as root.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run &quot;sudo mount -t debugfs none /sys/kernel/debug&quot;. If it is mounted, this build of the driver publishes no load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mali video engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video engine connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video engine disconnected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The video engine&apos;s raw stream ends here: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. It stays a gap: the engine is asked for it, but the format of the answer has no public definition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mali-V500, not decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine&apos;s answer has no public definition, so there are no values; mali-video/received counts its bytes, and --mali-video-raw keeps them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a Mali-V500&apos;s instrumentation sends, which is not video and cannot be decoded. It is asked for the selected entries, or for all if none is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether a Mali-V500&apos;s instrumentation is connected. It is there only while a program uses the engine through an instrumented library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video engine load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the last second that the video engine was busy, from the amvx driver of the Mali-V500&apos;s successors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give gator&apos;s events-Mali-V500.xml, or a file like it of up to 16 MiB with up to 1,000 entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: the event is cut off, or lacks a quote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2: %3 does not end in cnt, evn or act and a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has too many entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no event whose counter begins with ARM_Mali-V500_.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raw stream replaces no file; remove it, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file in a folder that you may write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a socket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give from 1 to 90 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no Mali video engine here: no /dev/mv500, and no amvx driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load its driver, or use --connect to reach a device that has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Mali video engine has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has cnt0 to cnt20, evn0 to evn4, act0, act1, received, connected and load, each after mali-video/.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mali video engine (V500)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SP_daemon sends no GPU counters. They need the vendor&apos;s plug-in libgameservice_gpucounter_plugin.z.so; without it, leave out -gc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SP_daemon has broken off; check the cable, and that no other SP_daemon was started, which would end this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SP_daemon refuses its options (%1); &apos;SP_daemon --help&apos; lists those that it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SP_daemon refuses to run (%1); turn on developer mode in the device&apos;s settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SP_daemon has ended without printing anything; give it a number of rounds and what to read, as in &apos;SP_daemon -N 3600 -g -p&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SmartPerf has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SmartPerf (OpenHarmony&apos;s SP_daemon)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU active</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probably the GPU&apos;s active cycles. The daemon names no unit, so it is a plain count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The draw calls that the GPU took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The primitives that the GPU took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vertices that the GPU took.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presumably the GPU&apos;s instructions; the daemon does not say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU load (counters)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s load, from the vendor&apos;s counter plug-in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertex load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s load from vertex work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fragment load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s load from fragment work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s load from compute work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Texture load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The load of the GPU&apos;s texturing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory traffic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the GPU read, in bytes or a multiple. The daemon names no unit, so it is a plain count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the GPU wrote, in bytes or a multiple. The daemon names no unit, so it is a plain count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU memory bandwidth used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the memory&apos;s bandwidth that the GPU used. Only gpu_counter.csv has it; the daemon does not print it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery power</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battery&apos;s current times its voltage, without a sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It flows out of the battery or into it, and is the device&apos;s draw only with no cable plugged in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battery&apos;s current, taken to be in mA. Its sign is the vendor&apos;s. Over 50 A is a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery voltage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU load (driver)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s load, as the system has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main memory&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames that the watched application shows a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The display&apos;s refresh rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest of each round&apos;s frame times, which the daemon calls fpsJitters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the device received.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the device sent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock of CPU %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of time that CPU %1 was busy or waited for I/O.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A share of CPU time, under the daemon&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The temperature of this thermal zone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory of the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory of the watched application.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number of SP_daemon&apos;s, in a unit that is not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round without a timestamp in milliseconds is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device&apos;s clock has been set; the timeline goes on without a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SP_daemon says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no number in its usual range and unit, and leaves a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A record of gpuCounterData is not twelve whole numbers and a semicolon, and leaves a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than 2,000 keys; the rest are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;since&quot; has to be a time before &quot;t&quot;, so this mark is no range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derived</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column for each counter, for spreadsheets and scripts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firefox Profiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power tracks, graphs and markers, for profiler.firefox.com.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenMetrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals and gauges with their times, to backfill Prometheus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfetto trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter tracks, markers and named ranges, for ui.perfetto.dev.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SmartPerf GPU counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gpu_counter.csv of OpenHarmony&apos;s SP_daemon, for the tools that read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory and data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loads and shares</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log does not say how long a row lasts, so its totals and rates assume %1; give the true time with --interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in a log of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log has only some of the frames, so their number is an estimate (≈) from their times.</source>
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
    <name>countertop::PlainTable</name>
    <message>
        <source>Without a unit these are plain numbers, and give no joules: %1. Give theirs like --unit &apos;%2=W&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” keeps rising, so it was taken for a running total; --kind &apos;%1=amount&apos; says that it is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was taken for each row&apos;s own energy; --kind &apos;%1=total&apos; makes it a running total.</source>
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
    <message>
        <source>%1 from %2. Click to review it, drag to move it, double-click to rename it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1. Drag to move it, double-click to rename it.</source>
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
    <name>countertop::PowermetricsParser</name>
    <message>
        <source>Left out: a summary, or a sample that does not say how long it lasts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out: tables, and other lines that are not one figure with its unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a property list of powermetrics; log with --format text.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::PresentMon</name>
    <message>
        <source>The frames have no time; log them with TimeInSeconds or CPUStartTime.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ProcessShares</name>
    <message>
        <source>Not explained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No power was recorded in this range, so there is no energy to share out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 less power/gpu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 above an idle %2 by GPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 above an idle %2 by CPU time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy is an estimate. For each reading of the processes, it shares out %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> and </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These processes are simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU was never at rest, so its idle power is a guess and the shares may be far off; record some quiet seconds too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CPUs were never at rest, so their idle power is a guess and the shares may be far off; record some quiet seconds too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“In children” is the part that ended children used, unseen between two readings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processes were read for %1 of the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of their readings are damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CPU time [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In children [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU time [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated energy [J]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ProcessesTab</name>
    <message>
        <source>Processes of the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No processes were noted in this range.
This machine&apos;s are read every few seconds while View &gt; Note Processes is on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RangeReports</name>
    <message>
        <source>Only the first %1 named ranges are reported, and %2 are left out; reach those with --from or --range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range &apos;%1&apos;: %2 from %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RecordRequest</name>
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
    <message>
        <source>%1, at %2. Recording, with what came before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RecordingRun</name>
    <message>
        <source>Recording %1, %2. Ctrl-C stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No threshold of --start-on was met, so the file holds only the last moments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for a threshold. Ctrl-C stops.</source>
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
    <name>countertop::ReportTableModel</name>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit of total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covered [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimated [s]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest value that was not exceeded for %1 % of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the range the figures rest on. Gaps are left out, and never taken for zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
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
        <source>Covered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ReviewControls</name>
    <message>
        <source>Review &amp;Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Kind of Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy for a Spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;What Is in View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End Earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Zoom to the Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name the Range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save the Range as a Session…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lear the Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Panel (R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied; paste it into a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a &amp;Marker Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>live</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the file that is being read; choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Range as a Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the range to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Your changes are not saved yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a Session…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes to %1 are in no file. Save it as a session?</source>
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
    <name>countertop::ReviewPanel</name>
    <message>
        <source>Start of the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, counted from the session&apos;s start. Type 1:05.25 or 65.25</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RunLog</name>
    <message>
        <source>%1 holds no command %2; choose from A to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no finished run of &apos;%2&apos;; measure it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds the runs of %2 commands. Compare those with each other by giving this file alone, or pick one with --command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold the runs of several commands; give a second session to compare it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A is what the others are compared with; choose another command.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RunRequest</name>
    <message>
        <source>--fail-above needs something to compare with; give two commands with -c, or save the runs with -o for &apos;countertop compare&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All streams have ended, so there is nothing left to measure with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interrupted. Finished runs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 samples were lost, and are gaps; try a longer interval.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a budget but is not measured; add it to --counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the finished runs to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budgets are not checked on an interrupted contest; let it finish.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RunResults</name>
    <message>
        <source>Something changed during the runs. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budgets cannot be checked, since nothing could be compared.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::RunSummary</name>
    <message>
        <source>Counter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, and the median %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 runs are outliers in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run %1 is an outlier: %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it had to fill caches, add --warmup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something else may have been running.</source>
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
    <message>
        <source>None of the default counters can be read here; &apos;countertop list&apos; says why, and what else there is.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ScatterTab</name>
    <message>
        <source>Plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick two counters in the list to plot one against the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range holds no whole sample that both counters cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points: %1, of %2 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correlation %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best line from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ScopeOption</name>
    <message>
        <source>There is no scope &apos;%1&apos;; use machine or command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--scope command needs a command; put one after --.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ServeRequest</name>
    <message>
        <source>Serving simulated data on http://%1/metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Serving on http://%1/metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not connected, and its counters are left out. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::SessionEditor</name>
    <message>
        <source>Name Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::SessionFileEdit</name>
    <message>
        <source>Cannot change %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This session has no file, or it has been moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a log, and a log is never changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been replaced by another session.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot bring %1 up to today&apos;s format; check the disk.</source>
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
    <name>countertop::SessionPage</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Processes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::SessionSections</name>
    <message>
        <source>in all, at a mean of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole session</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics are weighted by time, and leave gaps out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who did it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics of %1</source>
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
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of it, from %2 on</source>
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
    <message>
        <source>%1 is for this machine; for another, give it to the agent in --connect&apos;s command.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::SpoolFile</name>
    <message>
        <source>Cannot keep the log&apos;s samples in %1: %2; free some space there, or set TMPDIR to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::StatisticsTab</name>
    <message>
        <source>Statistics of the range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames of the range</source>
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
    <name>countertop::TablePlan</name>
    <message>
        <source>“%1” has no unit and was taken for seconds; --unit &apos;%1=ms&apos; changes that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could be in minutes and seconds, or in hours and minutes; give --unit &apos;%1=s&apos; or --unit &apos;%1=min&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was read as hours and minutes; --unit &apos;%1=s&apos; makes it minutes and seconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was taken for milliwatts; --unit &apos;%1=megawatt&apos; says that it is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no column “%2”; give --time-column one of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out for holding text: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The times have lost their hours, as in a spreadsheet, so the log&apos;s place on the wall clock is a guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column holds numbers; check that this is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no column that is clearly its time; name one with --time-column, or give the time between rows with --interval.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::TableReader</name>
    <message>
        <source>It has more than %1 columns; log fewer, or split the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is longer than 64 KiB; shorten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows have more cells than this header has headings. Name every column; if the numbers have decimal commas, save the file with semicolons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “%1” the point could mark decimals or thousands; give --decimal point or --decimal comma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped, as it has more cells than the header has headings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::TableRows</name>
    <message>
        <source>In “%1” the comma could mark decimals or thousands; give --decimal comma or --decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell holds no value that fits its column, and is a gap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows gain cells that no header names. They are plain numbers from “Column %1” on; --unit gives them units.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::Threshold</name>
    <message>
        <source>&apos;%1&apos; is no threshold; write it like &apos;cpu/load&gt;90&apos; or &apos;power/cpu above 30 W for 5s&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of %2; give a number, in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a length of time; write it like 250ms, 10s or 1.5min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 above %2 for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 below %2 for %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::ThresholdsDialog</name>
    <message>
        <source>Thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N&amp;otify me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start recording, with the preceding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Above or below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time before the threshold that the recording includes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A threshold always leaves a marker. It is met again only after the counter has been back on the other side for as long, and for at least a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a length of time like 250 ms, 5 s or 1.5 min.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the value as a number, in %1.</source>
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
    <name>countertop::TreeParser</name>
    <message>
        <source>A comma separates only the values of min and max; write decimals with a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An expression has at most %1 characters; split it into several counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This brace is never closed; end the counter&apos;s id with }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not understood; use counters in braces such as {cpu/load}, numbers, + - * / ^, parentheses, min, max, abs and sqrt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression ends too early; add a counter in braces, or a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parenthesis is never closed; add a ).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An operator is missing here; put one of + - * / between two values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abs and sqrt take one value, and min and max at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This parenthesis is out of place; remove it, or add what is missing before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A value is missing here; add a counter in braces, or a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At character %1 of &apos;%2&apos;: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>countertop::TurbostatParser</name>
    <message>
        <source>Only the summary rows were read, since the others do not say which CPU they are about; add CPU to turbostat&apos;s --show.</source>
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
    <name>countertop::WatchLines</name>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated data</source>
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
        <source>With the derived counters that it names, this is too long; simplify it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
