<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Annotations</name>
    <message>
        <source>%2 ranges are called &apos;%1&apos;; choose from &apos;%1#1&apos; to &apos;%1#%2&apos;.</source>
        <translatorcomment>This whole file is machine-translated from English, and not yet reviewed by a native speaker.</translatorcomment>
        <translation>%2 Bereiche heißen „%1“; wählen Sie einen von „%1#1“ bis „%1#%2“.</translation>
    </message>
    <message>
        <source>There is no range &apos;%1&apos;, as the session has none; use --from and --to.</source>
        <translation>Es gibt keinen Bereich „%1“, da die Sitzung keine Bereiche hat; verwenden Sie --from und --to.</translation>
    </message>
    <message>
        <source>There is no range &apos;%1&apos;; choose from: %2.</source>
        <translation>Es gibt keinen Bereich „%1“; zur Wahl stehen: %2.</translation>
    </message>
</context>
<context>
    <name>Battery</name>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 Jahre</translation>
    </message>
</context>
<context>
    <name>CLI</name>
    <message>
        <source>%1 is out of range; choose from 300ms to 1h.</source>
        <translation>%1 liegt außerhalb des Bereichs; wählen Sie von 300ms bis 1h.</translation>
    </message>
    <message>
        <source>Saved a capture in %1; &apos;countertop list --sysroot %1&apos; replays it.</source>
        <translation>Ein Abbild wurde in %1 gespeichert; &apos;countertop list --sysroot %1&apos; spielt es ab.</translation>
    </message>
</context>
<context>
    <name>Capture</name>
    <message>
        <source>%1 exists already; name a new or empty folder for the capture.</source>
        <translation>%1 existiert bereits; nennen Sie einen neuen oder leeren Ordner für das Abbild.</translation>
    </message>
    <message>
        <source>Cannot save the capture as %1: %2. Choose another folder.</source>
        <translation>Das Abbild lässt sich nicht als %1 speichern: %2. Wählen Sie einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>over %1</source>
        <translation>über %1</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Cannot write the output: %1; send it somewhere else.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1; leiten Sie sie an ein anderes Ziel.</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>These took turns with other counters, and hold estimates: %1.</source>
        <translation>Diese Zähler haben sich mit anderen abgewechselt und enthalten Schätzwerte: %1.</translation>
    </message>
    <message>
        <source>There is no format &apos;%1&apos;; use --format %2.</source>
        <translation>Es gibt kein Format „%1“; verwenden Sie --format %2.</translation>
    </message>
    <message>
        <source>A browser may not manage this many values (%1); a window or fewer counters make a smaller file.</source>
        <translation>So viele Werte (%1) überfordern womöglich einen Browser; ein Zeitfenster oder weniger Zähler verkleinern die Datei.</translation>
    </message>
    <message>
        <source>That window would give more than 100 million rows; choose a longer one.</source>
        <translation>Dieses Zeitfenster ergäbe über 100 Millionen Zeilen; wählen Sie ein längeres.</translation>
    </message>
    <message>
        <source>Values that are the mean of only a part of their window, because of gaps: %1. Take totals from &apos;report&apos;, or export without a window.</source>
        <translation>Werte, die wegen Lücken nur über einen Teil ihres Zeitfensters gemittelt sind: %1. Entnehmen Sie Summen aus „report“ oder exportieren Sie ohne Zeitfenster.</translation>
    </message>
    <message>
        <source>Damaged blocks of the session, which are gaps: %1.</source>
        <translation>Beschädigte Blöcke der Sitzung, die als Lücken erscheinen: %1.</translation>
    </message>
    <message>
        <source>Gaps that Perfetto&apos;s viewer draws and averages as zero: %1. The tracks that end in &apos;gaps&apos; show where; take means from &apos;report&apos;.</source>
        <translation>Lücken, die Perfettos Ansicht als null zeichnet und mittelt: %1. Die Spuren, die auf „gaps“ enden, zeigen sie; nehmen Sie Mittelwerte aus „report“.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Countertop sessions (*.ctop)</source>
        <translation>Countertop-Sitzungen (*.ctop)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Folder for Recordings</source>
        <translation>Ordner für Aufzeichnungen</translation>
    </message>
    <message>
        <source>Open Sessions or Logs</source>
        <translation>Sitzungen oder Logs öffnen</translation>
    </message>
    <message>
        <source>Sessions and logs (*.ctop *.jsonl *.csv *.tsv *.txt *.log *.hml *.json *.folded *.ppk2)</source>
        <translation>Sitzungen und Protokolle (*.ctop *.jsonl *.csv *.tsv *.txt *.log *.hml *.json *.folded *.ppk2)</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>From [%1]</source>
        <translation>Von [%1]</translation>
    </message>
    <message>
        <source>To [%1]</source>
        <translation>Bis [%1]</translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation>Zeit [s]</translation>
    </message>
    <message>
        <source>Share [%]</source>
        <translation>Anteil [%]</translation>
    </message>
</context>
<context>
    <name>HtmlPage</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>KeyedAction</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Spra&amp;che</translation>
    </message>
    <message>
        <source>The language changes when Countertop is next started.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Countertop.</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
</context>
<context>
    <name>LogImport</name>
    <message>
        <source>Cannot read %1: %2; copy it again.</source>
        <translation>%1 kann nicht gelesen werden: %2; kopieren Sie die Datei erneut.</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>Simulated machine</source>
        <translation>Simulierter Rechner</translation>
    </message>
    <message>
        <source>1 CPU</source>
        <translation>1 CPU</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 CPUs</translation>
    </message>
    <message>
        <source>Unknown machine</source>
        <translation>Unbekannter Rechner</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 GPUs</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>%1 machines: %2</source>
        <translation>%1 Rechner: %2</translation>
    </message>
    <message>
        <source>first machine</source>
        <translation>erster Rechner</translation>
    </message>
    <message>
        <source>%1 (first)</source>
        <translation>%1 (erster)</translation>
    </message>
    <message>
        <source>No machine is connected</source>
        <translation>Kein Rechner ist verbunden</translation>
    </message>
</context>
<context>
    <name>OpenLogs</name>
    <message>
        <source>Time column</source>
        <translation>Zeitspalte</translation>
    </message>
    <message>
        <source>Time between rows</source>
        <translation>Zeit zwischen Zeilen</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>Datumsreihenfolge</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
</context>
<context>
    <name>OutputTerminal</name>
    <message>
        <source>There is no pseudo-terminal for the command&apos;s lines; mount /dev/pts, or leave the patterns out.</source>
        <translation>Es gibt kein Pseudoterminal für die Zeilen des Befehls; hängen Sie /dev/pts ein, oder lassen Sie die Muster weg.</translation>
    </message>
</context>
<context>
    <name>Phrase</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>NVMe</source>
        <translation>NVMe</translation>
    </message>
    <message>
        <source>Drive</source>
        <translation>Laufwerk</translation>
    </message>
    <message>
        <source>Memory module</source>
        <translation>Speichermodul</translation>
    </message>
    <message>
        <source>Mainboard</source>
        <translation>Mainboard</translation>
    </message>
    <message>
        <source>Chipset</source>
        <translation>Chipsatz</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>WLAN</translation>
    </message>
    <message>
        <source>Network adapter</source>
        <translation>Netzwerkadapter</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>Netzteil</translation>
    </message>
    <message>
        <source>Water cooler</source>
        <translation>Wasserkühlung</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation>GPU-Last</translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation>CPU-Last</translation>
    </message>
    <message>
        <source>CPU events</source>
        <translation>CPU-Ereignisse</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>Drosselung</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>No samples</source>
        <translation>Keine Messwerte</translation>
    </message>
    <message>
        <source>None seen. Reasons watched: %1</source>
        <translation>Nicht aufgetreten. Überwachte Gründe: %1</translation>
    </message>
    <message>
        <source>Throttle reasons watched but not seen: %1</source>
        <translation>Überwachte, aber nicht aufgetretene Drosselgründe: %1</translation>
    </message>
    <message>
        <source>Adreno</source>
        <translation>Adreno</translation>
    </message>
    <message>
        <source>Shader stages</source>
        <translation>Shader-Stufen</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>Speicherverkehr</translation>
    </message>
    <message>
        <source>Texture cache</source>
        <translation>Textur-Cache</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Takt</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>Geometrie</translation>
    </message>
    <message>
        <source>Shader instructions</source>
        <translation>Shader-Instruktionen</translation>
    </message>
    <message>
        <source>CPU efficiency</source>
        <translation>CPU-Effizienz</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>Effizienz</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>GPU work</source>
        <translation>GPU-Arbeit</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Laptop battery</source>
        <translation>Laptop-Akku</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Akku</translation>
    </message>
    <message>
        <source>Idle states</source>
        <translation>Leerlaufzustände</translation>
    </message>
    <message>
        <source>Wake-ups</source>
        <translation>Weckvorgänge</translation>
    </message>
    <message>
        <source>Mains</source>
        <translation>Netzteil</translation>
    </message>
    <message>
        <source>Mali video engine</source>
        <translation>Mali-Video-Engine</translation>
    </message>
    <message>
        <source>Video engine load</source>
        <translation>Last der Video-Engine</translation>
    </message>
    <message>
        <source>Video engine instrumentation</source>
        <translation>Instrumentierung der Video-Engine</translation>
    </message>
    <message>
        <source>CPU and GPU load</source>
        <translation>CPU- und GPU-Last</translation>
    </message>
    <message>
        <source>SmartPerf</source>
        <translation>SmartPerf</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>GPU memory traffic</source>
        <translation>GPU-Speicherverkehr</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Chip at work</source>
        <translation>Chip bei der Arbeit</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>CPU bottlenecks</source>
        <translation>CPU-Engpässe</translation>
    </message>
    <message>
        <source>Pipeline slots</source>
        <translation>Pipeline-Slots</translation>
    </message>
    <message>
        <source>Pipeline slots of the smaller cores</source>
        <translation>Pipeline-Slots der kleineren Kerne</translation>
    </message>
    <message>
        <source>Pipeline slots of the smallest cores</source>
        <translation>Pipeline-Slots der kleinsten Kerne</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Spannen</translation>
    </message>
</context>
<context>
    <name>PresetCounter</name>
    <message>
        <source>Effective clock</source>
        <translation>Effektiver Takt</translation>
    </message>
    <message>
        <source>Cycles a second. It is below the set clock while the GPU sleeps between frames.</source>
        <translation>Zyklen je Sekunde. Er liegt unter dem eingestellten Takt, während die GPU zwischen den Frames schläft.</translation>
    </message>
    <message>
        <source>Busy, of top clock</source>
        <translation>Aktiv, vom Höchsttakt</translation>
    </message>
    <message>
        <source>Busy cycles as a share of the top clock, not of the time: fully busy at half speed reads 50 %.</source>
        <translation>Aktive Zyklen als Anteil am Höchsttakt, nicht an der Zeit: Volllast bei halbem Takt ergibt 50 %.</translation>
    </message>
    <message>
        <source>Shaders busy</source>
        <translation>Shader aktiv</translation>
    </message>
    <message>
        <source>The shader processors&apos; busy cycles, as a share of the top clock.</source>
        <translation>Die aktiven Zyklen der Shader-Prozessoren als Anteil am Höchsttakt.</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>Vertex</translation>
    </message>
    <message>
        <source>The vertex stage&apos;s share of the shaders&apos; work.</source>
        <translation>Der Anteil der Vertex-Stufe an der Arbeit der Shader.</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>Fragment</translation>
    </message>
    <message>
        <source>The fragment stage&apos;s share of the shaders&apos; work.</source>
        <translation>Der Anteil der Fragment-Stufe an der Arbeit der Shader.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Compute</translation>
    </message>
    <message>
        <source>The compute stage&apos;s share of the shaders&apos; work.</source>
        <translation>Der Anteil der Compute-Stufe an der Arbeit der Shader.</translation>
    </message>
    <message>
        <source>Texture L1 misses</source>
        <translation>Textur-L1-Fehlzugriffe</translation>
    </message>
    <message>
        <source>The share of requests that miss the texture processors&apos; first cache.</source>
        <translation>Der Anteil der Anfragen, die den ersten Cache der Texturprozessoren verfehlen.</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>Primitive</translation>
    </message>
    <message>
        <source>Primitives that enter triangle set-up.</source>
        <translation>Primitive, die in den Dreiecksaufbau gehen.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>Runs of the vertex shader.</source>
        <translation>Ausführungen des Vertex-Shaders.</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Fragmente</translation>
    </message>
    <message>
        <source>Fragments shaded.</source>
        <translation>Schattierte Fragmente.</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Draw-Calls</translation>
    </message>
    <message>
        <source>3D draws, as the GPU counts them. The formula is unconfirmed.</source>
        <translation>3D-Draw-Calls, wie die GPU sie zählt. Die Formel ist unbestätigt.</translation>
    </message>
    <message>
        <source>Vertex instructions</source>
        <translation>Vertex-Instruktionen</translation>
    </message>
    <message>
        <source>Arithmetic in the vertex stage.</source>
        <translation>Arithmetik in der Vertex-Stufe.</translation>
    </message>
    <message>
        <source>Fragment instructions</source>
        <translation>Fragment-Instruktionen</translation>
    </message>
    <message>
        <source>Arithmetic in the fragment stage; one of half precision counts half.</source>
        <translation>Arithmetik in der Fragment-Stufe; eine mit halber Genauigkeit zählt halb.</translation>
    </message>
    <message>
        <source>Vertex reads</source>
        <translation>Vertex-Lesezugriffe</translation>
    </message>
    <message>
        <source>Vertex data read from memory. The formula is unconfirmed.</source>
        <translation>Aus dem Speicher gelesene Vertex-Daten. Die Formel ist unbestätigt.</translation>
    </message>
    <message>
        <source>Shader reads</source>
        <translation>Shader-Lesezugriffe</translation>
    </message>
    <message>
        <source>What shaders read from memory themselves. The formula is unconfirmed.</source>
        <translation>Was Shader selbst aus dem Speicher lesen. Die Formel ist unbestätigt.</translation>
    </message>
    <message>
        <source>Texture reads</source>
        <translation>Textur-Lesezugriffe</translation>
    </message>
    <message>
        <source>Textures read from memory, compressed ones included. The formula is unconfirmed.</source>
        <translation>Aus dem Speicher gelesene Texturen, auch komprimierte. Die Formel ist unbestätigt.</translation>
    </message>
    <message>
        <source>All reads</source>
        <translation>Alle Lesezugriffe</translation>
    </message>
    <message>
        <source>All that the GPU reads from memory. The formula is unconfirmed.</source>
        <translation>Alles, was die GPU aus dem Speicher liest. Die Formel ist unbestätigt.</translation>
    </message>
    <message>
        <source>All writes</source>
        <translation>Alle Schreibzugriffe</translation>
    </message>
    <message>
        <source>All that the GPU writes to memory. The formula is unconfirmed.</source>
        <translation>Alles, was die GPU in den Speicher schreibt. Die Formel ist unbestätigt.</translation>
    </message>
    <message>
        <source>The shader processors&apos; busy cycles, as a share of the GPU&apos;s.</source>
        <translation>Die aktiven Zyklen der Shader-Prozessoren als Anteil an denen der GPU.</translation>
    </message>
    <message>
        <source>Texture units busy</source>
        <translation>Textureinheiten aktiv</translation>
    </message>
    <message>
        <source>The texture processors&apos; busy cycles, as a share of the GPU&apos;s.</source>
        <translation>Die aktiven Zyklen der Texturprozessoren als Anteil an denen der GPU.</translation>
    </message>
    <message>
        <source>Vertex data read from memory.</source>
        <translation>Aus dem Speicher gelesene Vertex-Daten.</translation>
    </message>
    <message>
        <source>What shaders read from memory themselves.</source>
        <translation>Was Shader selbst aus dem Speicher lesen.</translation>
    </message>
    <message>
        <source>Textures read from memory, compressed ones included.</source>
        <translation>Aus dem Speicher gelesene Texturen, auch komprimierte.</translation>
    </message>
    <message>
        <source>All that the GPU reads from memory. The formula is from a comment in Mesa.</source>
        <translation>Alles, was die GPU aus dem Speicher liest. Die Formel stammt aus einem Kommentar in Mesa.</translation>
    </message>
    <message>
        <source>All that the GPU writes to memory. The formula is from a comment in Mesa.</source>
        <translation>Alles, was die GPU in den Speicher schreibt. Die Formel stammt aus einem Kommentar in Mesa.</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>Instruktionen je Zyklus</translation>
    </message>
    <message>
        <source>Energy per instruction</source>
        <translation>Energie je Instruktion</translation>
    </message>
    <message>
        <source>The CPU packages&apos; energy over all instructions, so idle time makes it dearer.</source>
        <translation>Die Energie der CPU-Packages geteilt durch alle Instruktionen; Leerlauf macht sie also teurer.</translation>
    </message>
    <message>
        <source>Misses per 1000 instructions</source>
        <translation>Fehlzugriffe je 1000 Instruktionen</translation>
    </message>
    <message>
        <source>Screen and the rest</source>
        <translation>Bildschirm und Übriges</translation>
    </message>
    <message>
        <source>System power less CPU power: the screen, disks, radios, memory and any graphics card.</source>
        <translation>Systemleistung abzüglich CPU-Leistung: Bildschirm, Datenträger, Funk, Speicher und eine etwaige Grafikkarte.</translation>
    </message>
    <message>
        <source>Primitives per draw call</source>
        <translation>Primitive je Draw-Call</translation>
    </message>
    <message>
        <source>All primitives over all draw calls.</source>
        <translation>Alle Primitive geteilt durch alle Draw-Calls.</translation>
    </message>
    <message>
        <source>Retiring</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Slots that did useful work.</source>
        <translation>Slots, die nützliche Arbeit geleistet haben.</translation>
    </message>
    <message>
        <source>Front end</source>
        <translation>Frontend</translation>
    </message>
    <message>
        <source>Slots for which no instruction had been fetched and decoded.</source>
        <translation>Slots, für die kein Befehl geholt und dekodiert war.</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Slots that waited for memory or for an execution unit.</source>
        <translation>Slots, die auf den Speicher oder eine Ausführungseinheit gewartet haben.</translation>
    </message>
    <message>
        <source>Bad speculation</source>
        <translation>Fehlspekulation</translation>
    </message>
    <message>
        <source>Slots whose work was thrown away, mostly after a wrongly predicted branch.</source>
        <translation>Slots, deren Arbeit verworfen wurde, meist nach einem falsch vorhergesagten Sprung.</translation>
    </message>
    <message>
        <source>Sibling thread</source>
        <translation>Nachbar-Thread</translation>
    </message>
    <message>
        <source>Slots that went to the core&apos;s other thread.</source>
        <translation>Slots, die an den anderen Thread des Kerns gingen.</translation>
    </message>
    <message>
        <source>Retiring (2)</source>
        <translation>Abgeschlossen (2)</translation>
    </message>
    <message>
        <source>Front end (2)</source>
        <translation>Frontend (2)</translation>
    </message>
    <message>
        <source>Back end (2)</source>
        <translation>Backend (2)</translation>
    </message>
    <message>
        <source>Bad speculation (2)</source>
        <translation>Fehlspekulation (2)</translation>
    </message>
    <message>
        <source>Retiring (3)</source>
        <translation>Abgeschlossen (3)</translation>
    </message>
    <message>
        <source>Front end (3)</source>
        <translation>Frontend (3)</translation>
    </message>
    <message>
        <source>Back end (3)</source>
        <translation>Backend (3)</translation>
    </message>
    <message>
        <source>Bad speculation (3)</source>
        <translation>Fehlspekulation (3)</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>%1 is still being recorded or read; try again when that has ended.</source>
        <translation>%1 wird noch aufgenommen oder gelesen; versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>A name cannot be empty, begin with a dot or hold a slash; choose another.</source>
        <translation>Ein Name darf nicht leer sein, mit einem Punkt beginnen oder einen Schrägstrich enthalten; wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>There is a %1 already; choose another name.</source>
        <translation>%1 gibt es schon; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>%1 lässt sich nicht umbenennen: %2</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash (%2); delete it with a file manager.</source>
        <translation>%1 lässt sich nicht in den Papierkorb verschieben (%2); löschen Sie die Datei mit einem Dateimanager.</translation>
    </message>
</context>
<context>
    <name>SessionLength</name>
    <message>
        <source>stacks without times</source>
        <translation>Stacks ohne Zeiten</translation>
    </message>
</context>
<context>
    <name>ShortRuns</name>
    <message>
        <source>A run is too short for the sensor of %1; let the command repeat its work for %2 or more.</source>
        <translation>Ein Lauf ist zu kurz für den Sensor von %1; lassen Sie den Befehl seine Arbeit %2 oder länger wiederholen.</translation>
    </message>
</context>
<context>
    <name>SpanFigures</name>
    <message>
        <source>The meter covers only %1 of %2, so its energy is too low.</source>
        <translation>Das Messgerät deckt nur %1 von %2 ab, daher ist deren Energie zu niedrig.</translation>
    </message>
    <message>
        <source>%1: %2 fewer joules per unit.</source>
        <translation>%1: %2 weniger Joule je Einheit.</translation>
    </message>
    <message>
        <source>%1: %2 fewer joules.</source>
        <translation>%1: %2 weniger Joule.</translation>
    </message>
    <message>
        <source>%1: %2 fewer joules per call.</source>
        <translation>%1: %2 weniger Joule je Aufruf.</translation>
    </message>
    <message>
        <source>%1: %2 less time per unit.</source>
        <translation>%1: %2 weniger Zeit je Einheit.</translation>
    </message>
    <message>
        <source>%1: %2 less time.</source>
        <translation>%1: %2 weniger Zeit.</translation>
    </message>
    <message>
        <source>%1: %2 less time per call.</source>
        <translation>%1: %2 weniger Zeit je Aufruf.</translation>
    </message>
    <message>
        <source>%1: %2 more joules per unit.</source>
        <translation>%1: %2 mehr Joule je Einheit.</translation>
    </message>
    <message>
        <source>%1: %2 more joules.</source>
        <translation>%1: %2 mehr Joule.</translation>
    </message>
    <message>
        <source>%1: %2 more joules per call.</source>
        <translation>%1: %2 mehr Joule je Aufruf.</translation>
    </message>
    <message>
        <source>%1: %2 more time per unit.</source>
        <translation>%1: %2 mehr Zeit je Einheit.</translation>
    </message>
    <message>
        <source>%1: %2 more time.</source>
        <translation>%1: %2 mehr Zeit.</translation>
    </message>
    <message>
        <source>%1: %2 more time per call.</source>
        <translation>%1: %2 mehr Zeit je Aufruf.</translation>
    </message>
    <message>
        <source>Some spans are too short for the meter, so their joules (≈) are mixed with their neighbours&apos;.</source>
        <translation>Einige Spannen sind zu kurz für das Messgerät, daher sind ihre Joule (≈) mit denen ihrer Nachbarn vermischt.</translation>
    </message>
    <message>
        <source>Only the 1,000 costliest names of spans are compared.</source>
        <translation>Nur die 1.000 teuersten Namen von Spannen werden verglichen.</translation>
    </message>
</context>
<context>
    <name>SpanInbox</name>
    <message>
        <source>Spans cannot be received here (%1); add --no-spans.</source>
        <translation>Spannen können hier nicht empfangen werden (%1); geben Sie --no-spans an.</translation>
    </message>
</context>
<context>
    <name>Stream</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>%1 has no spans; check that it is whole. %2</source>
        <translation>%1 enthält keine Spannen; prüfen Sie, ob die Datei vollständig ist. %2</translation>
    </message>
    <message>
        <source>%1 lasts for more than ten years; check that its times are all on one clock.</source>
        <translation>%1 dauert über zehn Jahre; prüfen Sie, ob alle Zeiten von einer Uhr stammen.</translation>
    </message>
    <message>
        <source>%1 has no stacks; check that it is whole. %2</source>
        <translation>%1 enthält keine Stacks; prüfen Sie, ob die Datei vollständig ist. %2</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Name the machine, such as pi@board.</source>
        <translation>Geben Sie den Rechner an, etwa pi@board.</translation>
    </message>
    <message>
        <source>That is not a name. Put options into ~/.ssh/config, or choose Command and write them there.</source>
        <translation>Das ist kein Name. Tragen Sie Optionen in ~/.ssh/config ein oder wählen Sie „Befehl“ und geben Sie sie dort an.</translation>
    </message>
    <message>
        <source>Log in once with &quot;ssh %1&quot; in a terminal, and try again. If that asks for a password, run &quot;ssh-copy-id %1&quot; too.</source>
        <translation>Melden Sie sich einmal im Terminal mit „ssh %1“ an und versuchen Sie es erneut. Wird dabei ein Passwort verlangt, führen Sie auch „ssh-copy-id %1“ aus.</translation>
    </message>
</context>
<context>
    <name>Unlock</name>
    <message>
        <source>Cannot unlock: countertop-agent is not beside this program; install Countertop again.</source>
        <translation>Freischalten nicht möglich: countertop-agent liegt nicht neben diesem Programm; installieren Sie Countertop erneut.</translation>
    </message>
    <message>
        <source>Cannot unlock: pkexec is missing; install the package pkexec.</source>
        <translation>Freischalten nicht möglich: pkexec fehlt; installieren Sie das Paket pkexec.</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>Nicht länger warten</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 cannot be counted. %2</source>
        <translation>%1 kann nicht gezählt werden. %2</translation>
    </message>
    <message>
        <source>No counter matches &apos;%1&apos;, as there are none here; &apos;countertop list&apos; says why.</source>
        <translation>Kein Zähler passt zu „%1“, da es hier keine gibt; „countertop list“ nennt den Grund.</translation>
    </message>
    <message>
        <source>No counter matches &apos;%1&apos; (nearest: %2); &apos;countertop list&apos; shows what a machine has, and why it lacks the rest.</source>
        <translation>Kein Zähler passt zu „%1“ (am ähnlichsten: %2); „countertop list“ zeigt, was ein Rechner bietet und warum der Rest fehlt.</translation>
    </message>
</context>
<context>
    <name>countertop::AbsentHardwareOption</name>
    <message>
        <source>There is no hardware &apos;%1&apos;; choose from: %2.</source>
        <translation>Es gibt keine Hardware „%1“; zur Wahl stehen: %2.</translation>
    </message>
</context>
<context>
    <name>countertop::Afterburner</name>
    <message>
        <source>The log does not say whether “%1” is in watts or in percent; --unit &apos;%1=W&apos; does.</source>
        <translation>Das Log gibt nicht an, ob „%1“ in Watt oder in Prozent vorliegt; --unit &apos;%1=W&apos; legt es fest.</translation>
    </message>
    <message>
        <source>It is a log of MSI Afterburner whose lines no longer begin with their type and time; open it as it was written, or delete all but its names and readings.</source>
        <translation>Es ist ein Log von MSI Afterburner, dessen Zeilen nicht mehr mit Typ und Zeit beginnen; öffnen Sie es so, wie es geschrieben wurde, oder löschen Sie alles außer den Namen und Messwerten.</translation>
    </message>
</context>
<context>
    <name>countertop::AgentCopier</name>
    <message>
        <source>%1 cannot be started; install it, or put its folder on the PATH.</source>
        <translation>%1 kann nicht gestartet werden; installieren Sie es oder nehmen Sie seinen Ordner in PATH auf.</translation>
    </message>
    <message>
        <source>Asking the machine what it is…</source>
        <translation>Rechnertyp wird abgefragt…</translation>
    </message>
    <message>
        <source>There is no agent to copy to a machine that calls itself &quot;%1&quot;. Put one there yourself, and choose Command.</source>
        <translation>Für einen Rechner, der sich als „%1“ meldet, gibt es keinen Agenten zum Kopieren. Legen Sie dort selbst einen ab und wählen Sie „Befehl“.</translation>
    </message>
    <message>
        <source>The agent for %1 has not been built; run &quot;scripts/build-agents %1&quot; in Countertop&apos;s source folder.</source>
        <translation>Der Agent für %1 wurde nicht gebaut; führen Sie „scripts/build-agents %1“ im Quellordner von Countertop aus.</translation>
    </message>
    <message>
        <source>Copying the agent for %1…</source>
        <translation>Agent für %1 wird kopiert…</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>%1 endete mit Status %2.</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 ist fehlgeschlagen: %2</translation>
    </message>
</context>
<context>
    <name>countertop::ArrangeDialog</name>
    <message>
        <source>Arrange Plots</source>
        <translation>Diagramme anordnen</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Nach &amp;oben</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>Nach &amp;unten</translation>
    </message>
    <message>
        <source>New &amp;Plot</source>
        <translation>Neues &amp;Diagramm</translation>
    </message>
    <message>
        <source>Gives the chosen counter a plot of its own</source>
        <translation>Gibt dem gewählten Zähler ein eigenes Diagramm</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Himmelblau</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>&amp;Farbe</translation>
    </message>
    <message>
        <source>Drag plots and counters, or use Up and Down. Counters of different units, or of very different size, get a lane each within their plot. To add a counter, tick it in the main window first.</source>
        <translation>Ziehen Sie Diagramme und Zähler oder verwenden Sie „Nach oben“ und „Nach unten“. Zähler mit verschiedenen Einheiten oder sehr verschiedener Größe erhalten im Diagramm je eine Spur. Um einen Zähler hinzuzufügen, haken Sie ihn zuerst im Hauptfenster an.</translation>
    </message>
    <message>
        <source>%1 (not here)</source>
        <translation>%1 (nicht vorhanden)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>New plot</source>
        <translation>Neues Diagramm</translation>
    </message>
</context>
<context>
    <name>countertop::AxisDialog</name>
    <message>
        <source>&amp;Logarithmic</source>
        <translation>&amp;Logarithmisch</translation>
    </message>
    <message>
        <source>Value Axis</source>
        <translation>Werteachse</translation>
    </message>
    <message>
        <source>As the values need</source>
        <translation>Nach den Werten</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>Give numbers in %1, with the top above the bottom. A logarithmic axis needs both above zero.</source>
        <translation>Geben Sie Zahlen in %1 an, oben größer als unten. Bei einer logarithmischen Achse müssen beide über null liegen.</translation>
    </message>
</context>
<context>
    <name>countertop::BannerStack</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>countertop::Budget</name>
    <message>
        <source>&apos;%1&apos; is no budget; write it as ID=PERCENT, such as power/cpu=5.</source>
        <translation>„%1“ ist kein Budget; schreiben Sie es als ID=PERCENT, etwa power/cpu=5.</translation>
    </message>
    <message>
        <source>The budget on %1 cannot be checked. %2 Measure it in both, or leave the budget out.</source>
        <translation>Das Budget für %1 kann nicht geprüft werden. %2 Messen Sie den Zähler auf beiden Seiten oder lassen Sie das Budget weg.</translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time, and its gaps may hide a rise.</source>
        <translation>%1 deckt nur %2 der Zeit ab, und die Lücken können einen Anstieg verbergen.</translation>
    </message>
    <message>
        <source>%1 from nothing</source>
        <translation>%1 (von null aus)</translation>
    </message>
    <message>
        <source>Over budget: %1 changed by %2, and the limit is %3.</source>
        <translation>Budget überschritten: %1 hat sich um %2 geändert, die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>Within budget: %1 changed by %2, and the limit is %3.</source>
        <translation>Budget eingehalten: %1 hat sich um %2 geändert, die Grenze liegt bei %3.</translation>
    </message>
    <message>
        <source>%1 can meet no budget. %2 Measure it again, to its end.</source>
        <translation>%1 kann kein Budget einhalten. %2 Messen Sie es erneut, bis zum Ende.</translation>
    </message>
    <message>
        <source>That is no more than noise.</source>
        <translation>Das ist nicht mehr als Rauschen.</translation>
    </message>
    <message>
        <source>Up to %1 could hide in the noise; more runs would narrow that.</source>
        <translation>Bis zu %1 könnten sich im Rauschen verbergen; mehr Läufe würden das eingrenzen.</translation>
    </message>
    <message>
        <source>Up to %1 could hide in the noise.</source>
        <translation>Bis zu %1 könnten sich im Rauschen verbergen.</translation>
    </message>
    <message>
        <source>The budget on %1 cannot be checked. %2</source>
        <translation>Das Budget für %1 lässt sich nicht prüfen. %2</translation>
    </message>
    <message>
        <source>the total of %1</source>
        <translation>die Summe von %1</translation>
    </message>
</context>
<context>
    <name>countertop::Candidate</name>
    <message>
        <source>%1, %2 runs</source>
        <translation>%1, Läufe: %2</translation>
    </message>
    <message>
        <source>%1, simulated</source>
        <translation>%1, simuliert</translation>
    </message>
</context>
<context>
    <name>countertop::CandidateChoice</name>
    <message>
        <source>%1 holds no command %2; choose from A to %3.</source>
        <translation>%1 enthält keinen Befehl %2; wählen Sie einen von A bis %3.</translation>
    </message>
    <message>
        <source>%1 holds no finished run of &apos;%2&apos;; measure it again.</source>
        <translation>%1 enthält keinen abgeschlossenen Lauf von „%2“; messen Sie erneut.</translation>
    </message>
    <message>
        <source>%1 has no range &apos;%2&apos;; &apos;countertop report&apos; lists those that it has.</source>
        <translation>%1 hat keinen Bereich „%2“; &apos;countertop report&apos; listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>These are more than %1 candidates; choose some with --range or --command, or give fewer files.</source>
        <translation>Das sind mehr als %1 Kandidaten; wählen Sie mit --range oder --command einige aus, oder geben Sie weniger Dateien an.</translation>
    </message>
    <message>
        <source>A is what the others are compared with; choose another command.</source>
        <translation>Mit A werden die anderen verglichen; wählen Sie einen anderen Befehl.</translation>
    </message>
</context>
<context>
    <name>countertop::Chart</name>
    <message>
        <source>Chart; the arrow keys move a pointer</source>
        <translation>Diagramm; die Pfeiltasten bewegen einen Zeiger</translation>
    </message>
</context>
<context>
    <name>countertop::ChartsWidget</name>
    <message>
        <source>Charts of the table&apos;s figures</source>
        <translation>Diagramme zu den Werten der Tabelle</translation>
    </message>
</context>
<context>
    <name>countertop::CheckDialog</name>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Check This Machine</source>
        <translation>Diesen Rechner prüfen</translation>
    </message>
    <message>
        <source>Can its meters be believed? The check rests, loads one core and then all, and takes %1. Close other programs first, and unplug a laptop.</source>
        <translation>Kann man seinen Messgeräten glauben? Die Prüfung ruht, belastet einen Kern und dann alle, und dauert %1. Schließen Sie zuvor andere Programme und trennen Sie einen Laptop vom Netz.</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>&amp;Starten</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>&amp;Erneut prüfen</translation>
    </message>
</context>
<context>
    <name>countertop::ChildCommand</name>
    <message>
        <source>Cannot run &apos;%1&apos;: there is no such program; check its name and PATH.</source>
        <translation>„%1“ kann nicht ausgeführt werden: Das Programm gibt es nicht; prüfen Sie den Namen und PATH.</translation>
    </message>
    <message>
        <source>Cannot run &apos;%1&apos;: its interpreter %2 is missing; check its first line.</source>
        <translation>„%1“ kann nicht ausgeführt werden: Der Interpreter %2 fehlt; prüfen Sie die erste Zeile.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2; check that it is a program.</source>
        <translation>%1 kann nicht ausgeführt werden: %2; prüfen Sie, ob es ein Programm ist.</translation>
    </message>
</context>
<context>
    <name>countertop::ChromeTraceReader</name>
    <message>
        <source>The trace&apos;s counters are left out.</source>
        <translation>Die Zähler des Traces werden ausgelassen.</translation>
    </message>
    <message>
        <source>The trace&apos;s instants are left out, since they are over 1,000.</source>
        <translation>Die Zeitpunkte des Traces werden ausgelassen, da es über 1.000 sind.</translation>
    </message>
    <message>
        <source>%1 has more than 20 million spans; trace a shorter time.</source>
        <translation>%1 hat über 20 Millionen Spannen; zeichnen Sie eine kürzere Zeit auf.</translation>
    </message>
</context>
<context>
    <name>countertop::CodeCarbon</name>
    <message>
        <source>CodeCarbon estimates what it cannot measure, and its file does not say which is which.</source>
        <translation>CodeCarbon schätzt, was es nicht messen kann, und seine Datei sagt nicht, was davon was ist.</translation>
    </message>
</context>
<context>
    <name>countertop::CommandRunner</name>
    <message>
        <source>idle baseline</source>
        <translation>Leerlaufmessung</translation>
    </message>
    <message>
        <source>warm-up %1 of %2</source>
        <translation>Aufwärmlauf %1 von %2</translation>
    </message>
    <message>
        <source>run %1 of %2</source>
        <translation>Lauf %1 von %2</translation>
    </message>
    <message>
        <source>The runs are stopped, since this failed with exit status %1 in %2: %3</source>
        <translation>Die Läufe wurden abgebrochen, da Folgendes mit Exit-Status %1 fehlschlug (%2): %3</translation>
    </message>
    <message>
        <source>± %1 so far</source>
        <translation>bisher ± %1</translation>
    </message>
    <message>
        <source>at least %1 left</source>
        <translation>noch mindestens %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>noch etwa %1</translation>
    </message>
    <message>
        <source>%1 samples were lost, and are gaps; try a longer interval.</source>
        <translation>Verlorene Messwerte, die als Lücken erscheinen: %1; versuchen Sie ein längeres Intervall.</translation>
    </message>
    <message>
        <source>The widest interval is still ± %1; allow more runs, or quieten the machine.</source>
        <translation>Das breiteste Intervall ist noch ± %1; erlauben Sie mehr Läufe, oder sorgen Sie für Ruhe auf dem Rechner.</translation>
    </message>
    <message>
        <source>idle baseline again, since the machine was busy</source>
        <translation>Leerlaufmessung erneut, da der Rechner beschäftigt war</translation>
    </message>
    <message>
        <source>The machine was not idle in %1 tries at a baseline: other programs kept %2 busy. Stop them, or leave out --baseline.</source>
        <translation>Der Rechner war bei %1 Leerlaufmessungen nicht im Leerlauf: Andere Programme lasteten %2 aus. Beenden Sie sie, oder lassen Sie --baseline weg.</translation>
    </message>
    <message>
        <source>No stacks are sampled. %1</source>
        <translation>Es werden keine Stacks erfasst. %1</translation>
    </message>
</context>
<context>
    <name>countertop::CompactControls</name>
    <message>
        <source>Small View on Top</source>
        <translation>Kleine Ansicht im Vordergrund</translation>
    </message>
    <message>
        <source>Tra&amp;y Icon</source>
        <translation>S&amp;ymbol in der Leiste</translation>
    </message>
    <message>
        <source>Show the &amp;Window</source>
        <translation>&amp;Fenster zeigen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
</context>
<context>
    <name>countertop::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A und B</translation>
    </message>
    <message>
        <source>Kinds of comparison</source>
        <translation>Arten des Vergleichs</translation>
    </message>
    <message>
        <source>Right-drag pans · wheel zooms</source>
        <translation>Rechts ziehen: verschieben · Mausrad: zoomen</translation>
    </message>
    <message>
        <source>Double-click a row to see it beside the best</source>
        <translation>Ein Doppelklick zeigt eine Zeile neben der besten</translation>
    </message>
</context>
<context>
    <name>countertop::CompareRequest</name>
    <message>
        <source>--command takes the letter that &apos;countertop run&apos; gave a command, such as B.</source>
        <translation>--command erwartet den Buchstaben, den „countertop run“ einem Befehl gegeben hat, etwa B.</translation>
    </message>
    <message>
        <source>%1 is not a whole recording, so it can meet no budget; record it to its end.</source>
        <translation>%1 ist keine vollständige Aufzeichnung und kann daher kein Budget einhalten; zeichnen Sie bis zum Ende auf.</translation>
    </message>
    <message>
        <source>%1 holds neither the runs of several commands nor several named ranges; give a second session to compare it with.</source>
        <translation>%1 enthält weder Läufe mehrerer Befehle noch mehrere benannte Bereiche; geben Sie zum Vergleich eine zweite Sitzung an.</translation>
    </message>
    <message>
        <source>A file holds several candidates; say with --command or --range which ones the budget is for.</source>
        <translation>Eine Datei enthält mehrere Kandidaten; geben Sie mit --command oder --range an, für welche das Budget gilt.</translation>
    </message>
</context>
<context>
    <name>countertop::Comparison</name>
    <message>
        <source>No counter has samples in both %1 and %2; &apos;countertop report&apos; shows what each holds.</source>
        <translation>Kein Zähler hat sowohl in %1 als auch in %2 Messwerte; „countertop report“ zeigt den jeweiligen Inhalt.</translation>
    </message>
    <message>
        <source>%1 and %2 have no counter in common. %3 &apos;countertop report&apos; shows what each holds.</source>
        <translation>%1 und %2 haben keinen gemeinsamen Zähler. %3 „countertop report“ zeigt den jeweiligen Inhalt.</translation>
    </message>
    <message>
        <source>%1 has no counter %2.</source>
        <translation>%1 hat keinen Zähler %2.</translation>
    </message>
    <message>
        <source>%1 is in %2 in one and in %3 in the other.</source>
        <translation>%1 liegt einmal in %2 und einmal in %3 vor.</translation>
    </message>
    <message>
        <source>%1 is derived in two different ways.</source>
        <translation>%1 ist auf zwei verschiedene Arten abgeleitet.</translation>
    </message>
    <message>
        <source>%1 has no samples of %2.</source>
        <translation>%1 hat keine Messwerte von %2.</translation>
    </message>
    <message>
        <source>energy (%1)</source>
        <translation>Energie (%1)</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 takes as much %2 as %3.</source>
        <translation>%1 braucht ebenso viel %2 wie %3.</translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3 by no more than noise: %4 ± %5.</source>
        <translation>%1 und %2 unterscheiden sich bei der %3 nur im Rahmen des Rauschens: %4 ± %5.</translation>
    </message>
    <message>
        <source>%1 takes %2 less %3 than %4.</source>
        <translation>%1 braucht %2 weniger %3 als %4.</translation>
    </message>
    <message>
        <source>%1 takes %2 more %3 than %4.</source>
        <translation>%1 braucht %2 mehr %3 als %4.</translation>
    </message>
    <message>
        <source>That is more than noise.</source>
        <translation>Das ist mehr als Rauschen.</translation>
    </message>
    <message>
        <source>Only repeated runs can tell that from noise.</source>
        <translation>Nur wiederholte Läufe können das von Rauschen unterscheiden.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>from 0</source>
        <translation>von 0 aus</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>im Rauschen</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>niedriger</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>höher</translation>
    </message>
    <message>
        <source>Totals per run, or means where there is no total. The verdict is Welch&apos;s test at 5 %.</source>
        <translation>Summen je Lauf oder, wo es keine Summe gibt, Mittelwerte. Der Befund beruht auf dem Welch-Test zum Niveau 5 %.</translation>
    </message>
    <message>
        <source>Totals, or means where there is no total. With repeats from &apos;countertop run&apos; on both sides, each change is tested against noise.</source>
        <translation>Summen oder, wo es keine Summe gibt, Mittelwerte. Mit Wiederholungen aus „countertop run“ auf beiden Seiten wird jede Änderung gegen das Rauschen getestet.</translation>
    </message>
    <message>
        <source>One is a whole session, and the other the mean of runs.</source>
        <translation>Eine Seite ist eine ganze Sitzung, die andere das Mittel mehrerer Läufe.</translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>%1 is made of other parts in %2 than in %3.</source>
        <translation>%1 besteht in %2 aus anderen Teilen als in %3.</translation>
    </message>
    <message>
        <source>%1 was not counted alike. In %2: %3</source>
        <translation>%1 wurde nicht auf gleiche Weise gezählt. In %2: %3</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>%1 counters are left out in all.</source>
        <translation>Insgesamt ausgelassene Zähler: %1.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Median run</source>
        <translation>Median-Lauf</translation>
    </message>
    <message>
        <source>Aligned by: %1</source>
        <translation>Ausgerichtet an: %1</translation>
    </message>
    <message>
        <source>Aligned by: %1 in %2, %3 in %4</source>
        <translation>Ausgerichtet an: %1 in %2, %3 in %4</translation>
    </message>
    <message>
        <source>Both are the same. To compare two stretches of one session, name each as a range first.</source>
        <translation>Beide sind dasselbe. Um zwei Abschnitte einer Sitzung zu vergleichen, benennen Sie zuerst jeden als Bereich.</translation>
    </message>
    <message>
        <source>Their lengths differ by %1, and totals grow with length; the plots give the means.</source>
        <translation>Ihre Längen unterscheiden sich um %1, und Summen wachsen mit der Länge; die Diagramme nennen die Mittelwerte.</translation>
    </message>
    <message>
        <source>Further figures with gaps: %1. &apos;countertop report&apos; gives each coverage.</source>
        <translation>Weitere Werte mit Lücken: %1. „countertop report“ nennt jede Abdeckung.</translation>
    </message>
    <message>
        <source>%1 lasts %2, and %3 lasts %4.</source>
        <translation>%1 dauert %2, und %3 dauert %4.</translation>
    </message>
    <message>
        <source>There is no power to compare. %1</source>
        <translation>Es gibt keine Leistung zu vergleichen. %1</translation>
    </message>
    <message>
        <source>Mean power (%1) goes from %2 to %3: %4. %5</source>
        <translation>Die mittlere Leistung (%1) geht von %2 auf %3: %4. %5</translation>
    </message>
    <message>
        <source>Only more runs can tell that from noise.</source>
        <translation>Nur mehr Läufe können das von Rauschen unterscheiden.</translation>
    </message>
    <message>
        <source>%1 counts a command in %2, and the whole machine in %3; measure both with the same --scope.</source>
        <translation>%1 zählt in %2 einen Befehl und in %3 den ganzen Rechner; messen Sie beide mit demselben --scope.</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>Means, since the lengths differ and totals grow with length.</source>
        <translation>Mittelwerte, da die Längen verschieden sind und Summen mit der Länge wachsen.</translation>
    </message>
    <message>
        <source>There is no verdict on energy, since other programs were busier during one side.</source>
        <translation>Es gibt kein Urteil zur Energie, da andere Programme während einer Seite aktiver waren.</translation>
    </message>
    <message>
        <source>from %1 to %2 (%3)</source>
        <translation>von %1 auf %2 (%3)</translation>
    </message>
    <message>
        <source>The frame rate goes %1, and its 1% low %2.</source>
        <translation>Die Bildrate geht %1, ihr 1%-Low %2.</translation>
    </message>
    <message>
        <source>A frame&apos;s energy (%1) goes %2.</source>
        <translation>Die Energie pro Bild (%1) geht %2.</translation>
    </message>
    <message>
        <source>Spans that the other side lacks: %1.</source>
        <translation>Spannen, die der anderen Seite fehlen: %1.</translation>
    </message>
    <message>
        <source>Not both sides have %1.</source>
        <translation>Nicht beide Seiten haben %1.</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>vanished</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>Verdicts on functions are corrected for their number.</source>
        <translation>Die Urteile über Funktionen sind um deren Anzahl korrigiert.</translation>
    </message>
    <message>
        <source>These stacks have no times, so only their counts are compared.</source>
        <translation>Diese Stacks haben keine Zeiten, daher werden nur ihre Anzahlen verglichen.</translation>
    </message>
    <message>
        <source>Functions are compared only if both sides have sampled stacks, both or neither have times, and they were not made anonymous apart.</source>
        <translation>Funktionen werden nur verglichen, wenn beide Seiten Stacks haben, beide oder keine Zeiten haben und sie nicht getrennt anonymisiert wurden.</translation>
    </message>
</context>
<context>
    <name>countertop::ConnectDialog</name>
    <message>
        <source>Linux, through ssh</source>
        <translation>Linux, über ssh</translation>
    </message>
    <message>
        <source>&amp;Machine</source>
        <translation>&amp;Rechner</translation>
    </message>
    <message>
        <source>user@host</source>
        <translation>benutzer@host</translation>
    </message>
    <message>
        <source>It uses your ~/.ssh/config and keys. The agent is copied to ~/.cache/countertop, and opens no network port.</source>
        <translation>Verwendet Ihre ~/.ssh/config und Ihre Schlüssel. Der Agent wird nach ~/.cache/countertop kopiert und öffnet keinen Netzwerkport.</translation>
    </message>
    <message>
        <source>Android, through adb</source>
        <translation>Android, über adb</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>Serial number, if there are several</source>
        <translation>Seriennummer, falls es mehrere gibt</translation>
    </message>
    <message>
        <source>Turn on USB debugging first. The agent is copied to /data/local/tmp. Power rails may need &quot;adb root&quot;.</source>
        <translation>Schalten Sie zuerst USB-Debugging ein. Der Agent wird nach /data/local/tmp kopiert. Versorgungsschienen erfordern eventuell „adb root“.</translation>
    </message>
    <message>
        <source>OpenHarmony, through hdc</source>
        <translation>OpenHarmony, über hdc</translation>
    </message>
    <message>
        <source>Connect key, if there are several</source>
        <translation>Connect-Key, falls es mehrere gibt</translation>
    </message>
    <message>
        <source>hdc carries nothing back to the agent, so it sends the default counters. For others, choose Command and add --counters.</source>
        <translation>hdc überträgt nichts zum Agenten zurück, daher sendet er die Standardzähler. Wählen Sie für andere „Befehl“ und ergänzen Sie --counters.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Any shell command that prints the stream: a script of your own, or an agent, as in &quot;ssh pc countertop-agent.exe&quot;.</source>
        <translation>Ein beliebiger Shell-Befehl, der den Stream ausgibt: ein eigenes Skript oder ein Agent, etwa „ssh pc countertop-agent.exe“.</translation>
    </message>
    <message>
        <source>Copy the right &amp;agent there first</source>
        <translation>Zuerst den passenden &amp;Agenten dorthin kopieren</translation>
    </message>
    <message>
        <source>Connect to a Machine</source>
        <translation>Mit einem Rechner verbinden</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>&amp;Zugang</translation>
    </message>
    <message>
        <source>C&amp;ommand</source>
        <translation>&amp;Befehl</translation>
    </message>
    <message>
        <source>Enter a command.</source>
        <translation>Geben Sie einen Befehl ein.</translation>
    </message>
    <message>
        <source>OpenHarmony&apos;s SmartPerf, through hdc</source>
        <translation>SmartPerf von OpenHarmony, über hdc</translation>
    </message>
    <message>
        <source>It reads the device&apos;s own SP_daemon, which needs developer mode. For one app&apos;s frame rate, choose Command and add -PKG NAME.</source>
        <translation>Liest den geräteeigenen SP_daemon, der den Entwicklermodus erfordert. Wählen Sie für die Bildrate einer App „Befehl“ und ergänzen Sie -PKG NAME.</translation>
    </message>
    <message>
        <source>Earlier connections (Down)</source>
        <translation>Frühere Verbindungen (Pfeil ab)</translation>
    </message>
</context>
<context>
    <name>countertop::Connection</name>
    <message>
        <source>The shell cannot be started: %1.</source>
        <translation>Die Shell kann nicht gestartet werden: %1.</translation>
    </message>
    <message>
        <source>The agent has stopped answering; check the cable or the network.</source>
        <translation>Der Agent antwortet nicht mehr; prüfen Sie das Kabel oder das Netzwerk.</translation>
    </message>
    <message>
        <source>The command was ended by signal %1</source>
        <translation>Der Befehl wurde durch Signal %1 beendet</translation>
    </message>
    <message>
        <source>The command ended with status %1</source>
        <translation>Der Befehl endete mit Status %1</translation>
    </message>
    <message>
        <source>The agent&apos;s stream broke off</source>
        <translation>Der Stream des Agenten ist abgebrochen</translation>
    </message>
    <message>
        <source>The command ended without printing a stream, which begins with {&quot;countertop&quot;: 1}</source>
        <translation>Der Befehl endete, ohne einen Stream auszugeben; ein solcher beginnt mit {&quot;countertop&quot;: 1}</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The command has ended without printing any samples. %1</source>
        <translation>Der Befehl endete, ohne Messwerte auszugeben. %1</translation>
    </message>
</context>
<context>
    <name>countertop::CounterDetails</name>
    <message>
        <source>Rescan</source>
        <translation>Neu suchen</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>Freischalten…</translation>
    </message>
    <message>
        <source>Asks for an administrator&apos;s password, and reads these counters through a small agent that runs as root until the window closes.</source>
        <translation>Fragt nach einem Administratorpasswort und liest diese Zähler über einen kleinen Agenten, der bis zum Schließen des Fensters als root läuft.</translation>
    </message>
</context>
<context>
    <name>countertop::CounterOptions</name>
    <message>
        <source>--counters names no counter; give ids such as cpu/load.</source>
        <translation>--counters nennt keinen Zähler; geben Sie IDs wie cpu/load an.</translation>
    </message>
    <message>
        <source>--derive defines %1 twice; give one another name.</source>
        <translation>--derive definiert %1 zweimal; benennen Sie einen der beiden Zähler um.</translation>
    </message>
    <message>
        <source>None of the counters of the dashboard &apos;%1&apos; is here; &apos;countertop list&apos; shows what a machine has, and why it lacks the rest.</source>
        <translation>Keiner der Zähler des Dashboards „%1“ ist hier vorhanden; „countertop list“ zeigt, was ein Rechner bietet und warum der Rest fehlt.</translation>
    </message>
    <message>
        <source>--process takes a number, or a name as &apos;ps -e&apos; shows it.</source>
        <translation>--process erwartet eine Nummer oder einen Namen, wie ihn &apos;ps -e&apos; zeigt.</translation>
    </message>
    <message>
        <source>--cgroup takes a name or a path below /sys/fs/cgroup, as &apos;systemd-cgls&apos; shows them.</source>
        <translation>--cgroup erwartet einen Namen oder einen Pfad unter /sys/fs/cgroup, wie ihn &apos;systemd-cgls&apos; zeigt.</translation>
    </message>
    <message>
        <source>There is no %1. A session has it only if it was recorded with that option, and only Linux machines offer it.</source>
        <translation>%1 gibt es nicht. Eine Sitzung hat den Zähler nur, wenn sie mit dieser Option aufgenommen wurde, und nur Linux-Rechner bieten ihn an.</translation>
    </message>
</context>
<context>
    <name>countertop::CounterPicker</name>
    <message>
        <source>No counter matches.</source>
        <translation>Kein Zähler passt.</translation>
    </message>
    <message>
        <source>Search counters</source>
        <translation>Zähler suchen</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Add an Event…</source>
        <translation>Ereignis hinzufügen…</translation>
    </message>
    <message>
        <source>Any further event that the processor or the GPU can count, with its masks and modifiers</source>
        <translation>Jedes weitere Ereignis, das der Prozessor oder die GPU zählen kann, mit seinen Masken und Modifikatoren</translation>
    </message>
</context>
<context>
    <name>countertop::CounterTreeModel</name>
    <message>
        <source>unavailable</source>
        <translation>nicht verfügbar</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 in %2 slots</source>
        <translation>%1 in %2 Slots</translation>
    </message>
    <message>
        <source>%1 of %2 slots</source>
        <translation>%1 von %2 Slots</translation>
    </message>
    <message>
        <source>The ticked counters do not all fit into the hardware at once. They take turns, and their values are estimates (≈).</source>
        <translation>Die angehakten Zähler passen nicht alle zugleich in die Hardware. Sie wechseln sich ab, und ihre Werte sind Schätzwerte (≈).</translation>
    </message>
    <message>
        <source>The ticked counters all fit into the hardware at once.</source>
        <translation>Die angehakten Zähler passen alle zugleich in die Hardware.</translation>
    </message>
</context>
<context>
    <name>countertop::CurveLane</name>
    <message>
        <source>No samples in view</source>
        <translation>Keine Messwerte im Ausschnitt</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ausgeblendet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1: Mittel %2, von %3 bis %4</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>Summe %1</translation>
    </message>
</context>
<context>
    <name>countertop::CutRequest</name>
    <message>
        <source>Saved %1 to %2.</source>
        <translation>%1 in %2 gespeichert.</translation>
    </message>
</context>
<context>
    <name>countertop::DaemonTableParser</name>
    <message>
        <source>Left as a gap, since its cells do not fit the header.</source>
        <translation>Bleibt eine Lücke, da die Zellen nicht zur Kopfzeile passen.</translation>
    </message>
    <message>
        <source>Left as a gap, since its startTime or duration is not in milliseconds.</source>
        <translation>Bleibt eine Lücke, da startTime oder duration nicht in Millisekunden vorliegt.</translation>
    </message>
    <message>
        <source>A cell is no number in its range, and is a gap.</source>
        <translation>Eine Zelle enthält keine Zahl im gültigen Bereich und wird zur Lücke.</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardControls</name>
    <message>
        <source>Dashboard (*.json)</source>
        <translation>Dashboard (*.json)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>An&amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Arrange Plots…</source>
        <translation>Diagramme &amp;anordnen…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Derived Counters…</source>
        <translation>A&amp;bgeleitete Zähler…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Thresholds…</source>
        <translation>Sch&amp;wellwerte…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Sa&amp;ve Dashboard…</source>
        <translation>Dashboard &amp;speichern…</translation>
    </message>
    <message>
        <source>S&amp;hare as a File…</source>
        <translation>Als Datei &amp;teilen…</translation>
    </message>
    <message>
        <source>&amp;Open a Dashboard File…</source>
        <translation>Dashboard-Datei ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a Dashboard</source>
        <translation>Dashboard öffnen</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>None of the counters of “%1” is here; the list on the left says which sources are unavailable, and why.</source>
        <translation>Keiner der Zähler von „%1“ ist hier vorhanden; die Liste links zeigt, welche Quellen nicht verfügbar sind und warum.</translation>
    </message>
    <message>
        <source>Left out of “%1”, for lack of their counters: %2.</source>
        <translation>In „%1“ ausgelassen, da die Zähler dafür fehlen: %2.</translation>
    </message>
    <message>
        <source>Show the Standard</source>
        <translation>Standard anzeigen</translation>
    </message>
    <message>
        <source>Change Dashboard</source>
        <translation>Dashboard ändern</translation>
    </message>
    <message>
        <source>Save Dashboard</source>
        <translation>Dashboard speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Replace your dashboard of that name?</source>
        <translation>Ihr gleichnamiges Dashboard ersetzen?</translation>
    </message>
    <message>
        <source>Saved. It is under Dashboard › Show, and “--dashboard %1” starts with it.</source>
        <translation>Gespeichert. Sie finden es unter Dashboard › Anzeigen, und „--dashboard %1“ startet damit.</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>Als Datei teilen</translation>
    </message>
    <message>
        <source>Saved the dashboard to %1.</source>
        <translation>Dashboard in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic Axis</source>
        <translation>Lo&amp;garithmische Achse</translation>
    </message>
    <message>
        <source>Range of the A&amp;xis…</source>
        <translation>Bereich der Ac&amp;hse…</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardDialog</name>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardFields</name>
    <message>
        <source>%1 must be an object in { }; correct the file.</source>
        <translation>%1 muss ein Objekt in { } sein; korrigieren Sie die Datei.</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>seconds, from 0 to a year</source>
        <translation>eine Zeit in Sekunden, von 0 bis zu einem Jahr</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>eine Liste von Texten in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1, entry %2 of &quot;%3&quot;,</source>
        <translation>%1, Eintrag %2 von „%3“,</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>ein Objekt in { }</translation>
    </message>
    <message>
        <source>an object of texts in quotes</source>
        <translation>ein Objekt aus Texten in Anführungszeichen</translation>
    </message>
    <message>
        <source>In %1 &quot;%2&quot; must be %3; correct the file.</source>
        <translation>In %1 wird für „%2“ Folgendes erwartet: %3; korrigieren Sie die Datei.</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>eine Liste in [ ]</translation>
    </message>
    <message>
        <source>no longer than %1 entries</source>
        <translation>höchstens %1 Einträge</translation>
    </message>
    <message>
        <source>In %1, the expression of %2 is wrong. %3</source>
        <translation>In %1 ist der Ausdruck von %2 fehlerhaft. %3</translation>
    </message>
    <message>
        <source>%1 is not a dashboard; one has &quot;countertop_dashboard&quot;: 1.</source>
        <translation>%1 ist kein Dashboard; ein solches enthält &quot;countertop_dashboard&quot;: 1.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Countertop; update Countertop to use it.</source>
        <translation>%1 stammt aus einer neueren Version von Countertop; aktualisieren Sie Countertop, um die Datei zu verwenden.</translation>
    </message>
    <message>
        <source>#rrggbb or one of %1</source>
        <translation>#rrggbb oder eine der Farben %1</translation>
    </message>
    <message>
        <source>below &quot;max&quot;, and both above zero with &quot;log&quot;</source>
        <translation>unter &quot;max&quot;, und mit &quot;log&quot; beide über null</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardReader</name>
    <message>
        <source>Cannot read %1: %2; check the name and its permissions.</source>
        <translation>%1 kann nicht gelesen werden: %2; prüfen Sie den Namen und die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 is not a dashboard; one has at most 4 MB.</source>
        <translation>%1 ist kein Dashboard; ein solches ist höchstens 4 MB groß.</translation>
    </message>
    <message>
        <source>%1 is not a dashboard: %2 in line %3 of its JSON; correct the file.</source>
        <translation>%1 ist kein Dashboard: %2 in Zeile %3 des JSON; korrigieren Sie die Datei.</translation>
    </message>
    <message>
        <source>There is no dashboard &apos;%1&apos;; give a file, or one of: %2.</source>
        <translation>Es gibt kein Dashboard „%1“; geben Sie eine Datei an oder eines von diesen: %2.</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardRequest</name>
    <message>
        <source>There is no display for the window; set DISPLAY, or use &apos;countertop %1&apos;.</source>
        <translation>Für das Fenster gibt es kein Display; setzen Sie DISPLAY oder verwenden Sie „countertop %1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a file; see &apos;countertop --help&apos;.</source>
        <translation>„%1“ ist weder ein Befehl noch eine Datei; siehe „countertop --help“.</translation>
    </message>
</context>
<context>
    <name>countertop::DateReader</name>
    <message>
        <source>“%1” does not have the day and the month in the order of the other dates; correct it, or give --date-order dmy or mdy.</source>
        <translation>In „%1“ stehen Tag und Monat in anderer Reihenfolge als in den übrigen Datumsangaben; korrigieren Sie das oder geben Sie --date-order dmy oder mdy an.</translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first; give --date-order dmy or mdy.</source>
        <translation>In „%1“ kann der Tag oder der Monat vorn stehen; geben Sie --date-order dmy oder mdy an.</translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first. It was read day first, which changes only the log&apos;s date; --date-order dmy or mdy settles it.</source>
        <translation>In „%1“ kann der Tag oder der Monat vorn stehen. Angenommen wurde der Tag, was nur das Datum des Logs betrifft; --date-order dmy oder mdy legt es fest.</translation>
    </message>
</context>
<context>
    <name>countertop::DerivedDialog</name>
    <message>
        <source>Derived Counters</source>
        <translation>Abgeleitete Zähler</translation>
    </message>
    <message>
        <source>Follows from the expression</source>
        <translation>Ergibt sich aus dem Ausdruck</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>&amp;Expression</source>
        <translation>&amp;Ausdruck</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>E&amp;inheit</translation>
    </message>
    <message>
        <source>Type { to pick a counter; it stands for what its plot shows. There are + - * / ^, min, max, abs and sqrt. Over a range, a ratio is the ratio of the totals.</source>
        <translation>Geben Sie { ein, um einen Zähler zu wählen; er steht für das, was sein Diagramm zeigt. Es gibt + - * / ^, min, max, abs und sqrt. Über einen Bereich ist ein Quotient der Quotient der Summen.</translation>
    </message>
    <message>
        <source>Another derived counter has that name; choose a different one.</source>
        <translation>Ein anderer abgeleiteter Zähler hat diesen Namen; wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Another derived counter cannot be computed; correct or remove it.</source>
        <translation>Ein anderer abgeleiteter Zähler kann nicht berechnet werden; korrigieren oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>Its unit is %1. It has no value so far.</source>
        <translation>Die Einheit ist %1. Bisher gibt es keinen Wert.</translation>
    </message>
    <message>
        <source>Over the session so far: %1</source>
        <translation>Über die bisherige Sitzung: %1</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>countertop::Ending</name>
    <message>
        <source>Its command failed with exit status %1.</source>
        <translation>Sein Befehl schlug mit Exit-Status %1 fehl.</translation>
    </message>
    <message>
        <source>Its command was stopped before the end.</source>
        <translation>Sein Befehl wurde vor dem Ende gestoppt.</translation>
    </message>
    <message>
        <source>It comes from a recording that was not finished.</source>
        <translation>Es stammt aus einer Aufzeichnung, die nicht abgeschlossen wurde.</translation>
    </message>
</context>
<context>
    <name>countertop::EnergyInTable</name>
    <message>
        <source>“%1” could be how long each row&apos;s watts were drawn, or any other time; say which with --kind &apos;%1=length&apos; (or level).</source>
        <translation>„%1“ könnte angeben, wie lange die Watt jeder Zeile bezogen wurden, oder eine andere Zeit sein; legen Sie es mit --kind &apos;%1=length&apos; fest.</translation>
    </message>
</context>
<context>
    <name>countertop::EntryListDialog</name>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>countertop::EventDialog</name>
    <message>
        <source>%1 is on the timeline.</source>
        <translation>%1 ist auf der Zeitleiste.</translation>
    </message>
    <message>
        <source>Machine to count on</source>
        <translation>Rechner, auf dem gezählt wird</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>Counter id</source>
        <translation>Zähler-ID</translation>
    </message>
    <message>
        <source>The id for --counters. You can also type one, such as a raw code.</source>
        <translation>Die ID für --counters. Sie können auch selbst eine eingeben, etwa einen Rohcode.</translation>
    </message>
    <message>
        <source>Add to Timeline</source>
        <translation>Zur Zeitleiste hinzufügen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Asking the machine…</source>
        <translation>Rechner wird abgefragt…</translation>
    </message>
    <message>
        <source>Add an Event</source>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>Hardware</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>Dieser Rechner</translation>
    </message>
</context>
<context>
    <name>countertop::EventForm</name>
    <message>
        <source>0–%1</source>
        <translation>0–%1</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>countertop::EventList</name>
    <message>
        <source>Search names and descriptions</source>
        <translation>Namen und Beschreibungen durchsuchen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>%1 of %2 events</source>
        <translation>%1 von %2 Ereignissen</translation>
    </message>
</context>
<context>
    <name>countertop::Explain</name>
    <message>
        <source>Nothing keeps these %1 from being counted together.</source>
        <translation>Nichts spricht dagegen, diese %1 gemeinsam zu zählen.</translation>
    </message>
    <message>
        <source>It cannot be counted here. %1</source>
        <translation>Das kann hier nicht gezählt werden. %1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>%1 of these do not fit into the %2 slots of %3 at once, so they take turns and are estimates.</source>
        <translation>%1 davon passen nicht zugleich in die %2 Slots von %3; sie wechseln sich daher ab und sind Schätzungen.</translation>
    </message>
</context>
<context>
    <name>countertop::ExportDialog</name>
    <message>
        <source>Export Data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>The whole session (%1)</source>
        <translation>Ganze Sitzung (%1)</translation>
    </message>
    <message>
        <source>The selected range (%1)</source>
        <translation>Ausgewählter Bereich (%1)</translation>
    </message>
    <message>
        <source>What is in view (%1)</source>
        <translation>Sichtbarer Ausschnitt (%1)</translation>
    </message>
    <message>
        <source>Those that are ticked (%1)</source>
        <translation>Angehakte (%1)</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>Alle (%1)</translation>
    </message>
    <message>
        <source>Every sample</source>
        <translation>Jeder Messwert</translation>
    </message>
    <message>
        <source>One for each %1</source>
        <translation>Ein Wert je %1</translation>
    </message>
    <message>
        <source>Written so far: %1</source>
        <translation>Bisher geschrieben: %1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>&amp;Zeit</translation>
    </message>
    <message>
        <source>C&amp;ounters</source>
        <translation>Zä&amp;hler</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>&amp;Werte</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>That is a session&apos;s name; choose one that ends in .%1.</source>
        <translation>Das ist ein Name für eine Sitzung; wählen Sie einen mit der Endung .%1.</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>Nach %1 exportiert.</translation>
    </message>
    <message>
        <source>%1 is the log that this came from; choose another name.</source>
        <translation>%1 ist das Log, aus dem dies stammt; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>A&amp;nonymous: leave out names, paths and serial numbers</source>
        <translation>A&amp;nonym: ohne Namen, Pfade und Seriennummern</translation>
    </message>
</context>
<context>
    <name>countertop::ExportRequest</name>
    <message>
        <source>--weight is for stacks; leave it out, or use --format folded or pprof.</source>
        <translation>--weight gilt für Stacks; lassen Sie es weg, oder verwenden Sie --format folded oder pprof.</translation>
    </message>
    <message>
        <source>This format has no times; leave out --window, and choose a range with --from and --to.</source>
        <translation>Dieses Format hat keine Zeiten; lassen Sie --window weg, und wählen Sie mit --from und --to einen Bereich.</translation>
    </message>
</context>
<context>
    <name>countertop::Figure</name>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>%1 has no samples.</source>
        <translation>%1 hat keine Messwerte.</translation>
    </message>
    <message>
        <source>%1 has samples in only %2 of %3 runs.</source>
        <translation>%1 hat nur in %2 von %3 Läufen Messwerte.</translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time, so its total is too low.</source>
        <translation>%1 deckt nur %2 der Zeit ab, daher ist die Summe zu niedrig.</translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time.</source>
        <translation>%1 deckt nur %2 der Zeit ab.</translation>
    </message>
    <message>
        <source>%1, as energy</source>
        <translation>%1, als Energie</translation>
    </message>
</context>
<context>
    <name>countertop::FlameDifference</name>
    <message>
        <source>Search functions</source>
        <translation>Funktionen suchen</translation>
    </message>
</context>
<context>
    <name>countertop::FlameGraph</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>vanished</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>Von %1 auf %2: %3</translation>
    </message>
    <message>
        <source>Over all of its calls, that is more than noise.</source>
        <translation>Über alle ihre Aufrufe ist das mehr als Rauschen.</translation>
    </message>
    <message>
        <source>Over all of its calls, that is within noise.</source>
        <translation>Über alle ihre Aufrufe liegt das im Rauschen.</translation>
    </message>
    <message>
        <source>%1, or %2 of all</source>
        <translation>%1, also %2 des Ganzen</translation>
    </message>
    <message>
        <source>In all places: %1 of its own, and %2 with its callees</source>
        <translation>An allen Stellen: %1 selbst, und %2 mit den aufgerufenen</translation>
    </message>
    <message>
        <source>Widths are the mean of both sides&apos; energy above idle.</source>
        <translation>Die Breite ist das Mittel der Energie beider Seiten über dem Leerlauf.</translation>
    </message>
    <message>
        <source>Widths are the mean of both sides&apos; CPU time or counts.</source>
        <translation>Die Breite ist das Mittel der CPU-Zeit oder Anzahl beider Seiten.</translation>
    </message>
    <message>
        <source>Red has grown, blue has shrunk, and grey is the same within noise.</source>
        <translation>Rot ist gewachsen, Blau geschrumpft, und Grau ist bis auf Rauschen gleich.</translation>
    </message>
    <message>
        <source>Calls that are over 150 deep are left out.</source>
        <translation>Aufrufe, die tiefer als 150 liegen, sind weggelassen.</translation>
    </message>
</context>
<context>
    <name>countertop::FlameView</name>
    <message>
        <source>The arrow keys choose a call. Enter zooms in, Backspace zooms out, and Home shows all.</source>
        <translation>Die Pfeiltasten wählen einen Aufruf. Die Eingabetaste vergrößert, die Rücktaste verkleinert, und Pos1 zeigt alles.</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Flame-Graph</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>%1 Treffer</translation>
    </message>
    <message>
        <source>Double-click to zoom.</source>
        <translation>Doppelklick vergrößert.</translation>
    </message>
</context>
<context>
    <name>countertop::Formula</name>
    <message>
        <source>&apos;%1&apos; cannot name a derived counter; use up to %2 characters, and none of { } , * ? @ \.</source>
        <translation>„%1“ ist als Name eines abgeleiteten Zählers ungültig; verwenden Sie bis zu %2 Zeichen und keines von { } , * ? @ \.</translation>
    </message>
    <message>
        <source>%1 is a measured counter; give the derived one another name.</source>
        <translation>%1 ist ein gemessener Zähler; geben Sie dem abgeleiteten einen anderen Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no name; write it like &apos;ipc={perf/instructions}/{perf/cycles}&apos;.</source>
        <translation>„%1“ hat keinen Namen; schreiben Sie etwa &apos;ipc={perf/instructions}/{perf/cycles}&apos;.</translation>
    </message>
    <message>
        <source>These need each other: %1 → %2. Define one of them without the other.</source>
        <translation>Diese Zähler hängen voneinander ab: %1 → %2. Definieren Sie einen ohne den anderen.</translation>
    </message>
    <message>
        <source>An exponent cannot be a counter; give a number.</source>
        <translation>Ein Exponent darf kein Zähler sein; geben Sie eine Zahl an.</translation>
    </message>
    <message>
        <source>This is in %1 and what precedes it in %2. If that is meant, name the result&apos;s unit.</source>
        <translation>Dies hat die Einheit %1, das Vorangehende %2. Wenn das beabsichtigt ist, geben Sie die Einheit des Ergebnisses an.</translation>
    </message>
    <message>
        <source>This names no counter; put one in braces, such as {cpu/load}.</source>
        <translation>Hier ist kein Zähler genannt; setzen Sie einen in geschweifte Klammern, etwa {cpu/load}.</translation>
    </message>
    <message>
        <source>With the derived counters that it names, this is too long; simplify it.</source>
        <translation>Zusammen mit den genannten abgeleiteten Zählern ist der Ausdruck zu lang; vereinfachen Sie ihn.</translation>
    </message>
</context>
<context>
    <name>countertop::FrameReport</name>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Average FPS</source>
        <translation>Mittlere FPS</translation>
    </message>
    <message>
        <source>1% low</source>
        <translation>1% Low</translation>
    </message>
    <message>
        <source>0.1% low</source>
        <translation>0,1% Low</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>p99.9</source>
        <translation>p99,9</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>%1 a frame</source>
        <translation>%1 je Frame</translation>
    </message>
    <message>
        <source>%1 sampled</source>
        <translation>%1 (Stichprobe)</translation>
    </message>
    <message>
        <source>Lows are CapFrameX&apos;s averages of the slowest frames; --json also has MangoHud&apos;s and Afterburner&apos;s.</source>
        <translation>Die Lows sind wie bei CapFrameX Mittelwerte der langsamsten Frames; --json enthält auch die von MangoHud und Afterburner.</translation>
    </message>
</context>
<context>
    <name>countertop::FunctionFigures</name>
    <message>
        <source>%1 is new.</source>
        <translation>%1 ist neu.</translation>
    </message>
    <message>
        <source>%1 has vanished.</source>
        <translation>%1 ist entfallen.</translation>
    </message>
    <message>
        <source>Runs whose stacks are damaged are left out of the functions&apos; figures.</source>
        <translation>Läufe mit beschädigten Stacks fehlen in den Zahlen der Funktionen.</translation>
    </message>
    <message>
        <source>The two sides have different meters, so their functions are compared by time.</source>
        <translation>Die beiden Seiten haben verschiedene Messgeräte, daher werden ihre Funktionen nach Zeit verglichen.</translation>
    </message>
</context>
<context>
    <name>countertop::FunctionShares</name>
    <message>
        <source>There are no stacks in this session; record it with --stacks.</source>
        <translation>Diese Sitzung enthält keine Stacks; zeichnen Sie sie mit --stacks auf.</translation>
    </message>
    <message>
        <source>No stack was sampled in this range; choose one in which the program was busy.</source>
        <translation>In diesem Bereich wurde kein Stack erfasst; wählen Sie einen, in dem das Programm gearbeitet hat.</translation>
    </message>
    <message>
        <source>The CPUs&apos; power was not recorded with these stacks, so they have no joules; weigh them by time.</source>
        <translation>Die Leistung der CPUs wurde nicht mit diesen Stacks aufgezeichnet, daher haben sie keine Joule; gewichten Sie sie nach Zeit.</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>Modul</translation>
    </message>
    <message>
        <source>Self time</source>
        <translation>Eigene Zeit</translation>
    </message>
    <message>
        <source>Self count</source>
        <translation>Eigene Anzahl</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Gesamte Zeit</translation>
    </message>
    <message>
        <source>Total count</source>
        <translation>Gesamte Anzahl</translation>
    </message>
    <message>
        <source>Self energy</source>
        <translation>Eigene Energie</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamte Energie</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Other functions</source>
        <translation>Andere Funktionen</translation>
    </message>
    <message>
        <source>Other processes and the kernel</source>
        <translation>Andere Prozesse und der Kernel</translation>
    </message>
    <message>
        <source>Other processes</source>
        <translation>Andere Prozesse</translation>
    </message>
    <message>
        <source>Not explained</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>These are the file&apos;s own counts. It has no times, so they are the same for any range, and have no joules.</source>
        <translation>Dies sind die Anzahlen aus der Datei. Sie hat keine Zeiten, daher sind sie für jeden Bereich gleich und haben keine Joule.</translation>
    </message>
    <message>
        <source>This is a profile of CPU time, since the CPUs&apos; power was not recorded.</source>
        <translation>Dies ist ein Profil der CPU-Zeit, da die Leistung der CPUs nicht aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>This is CPU time.</source>
        <translation>Dies ist CPU-Zeit.</translation>
    </message>
    <message>
        <source>%1 less power/gpu</source>
        <translation>%1 abzüglich power/gpu</translation>
    </message>
    <message>
        <source>Energy is the simulated %1 above an idle %2, shared by CPU time in steps of %3.</source>
        <translation>Energie ist das simulierte %1 über einem Leerlauf von %2, in Schritten von %3 nach CPU-Zeit verteilt.</translation>
    </message>
    <message>
        <source>Energy is %1 above an idle %2, shared by CPU time in steps of %3.</source>
        <translation>Energie ist %1 über einem Leerlauf von %2, in Schritten von %3 nach CPU-Zeit verteilt.</translation>
    </message>
    <message>
        <source>Some samples are damaged, and are left out.</source>
        <translation>Einige Stichproben sind beschädigt und weggelassen.</translation>
    </message>
    <message>
        <source>No stack was sampled in this range.</source>
        <translation>In diesem Bereich wurde kein Stack erfasst.</translation>
    </message>
    <message>
        <source>≥ marks functions during which the meter has gaps; %1 of the time has no joules.</source>
        <translation>≥ kennzeichnet Funktionen, bei denen das Messgerät Lücken hat; %1 der Zeit haben keine Joule.</translation>
    </message>
    <message>
        <source>%1 of the joules (≈) merely follow CPU time: their functions take turns faster than the meter resolves, or run side by side.</source>
        <translation>%1 der Joule (≈) folgen nur der CPU-Zeit: Ihre Funktionen wechseln schneller, als das Messgerät auflöst, oder laufen nebeneinander.</translation>
    </message>
    <message>
        <source>The CPUs were never at rest, so their idle power is a guess; record some quiet seconds too.</source>
        <translation>Die CPUs ruhten nie, daher ist ihre Leerlaufleistung geschätzt; zeichnen Sie auch einige ruhige Sekunden auf.</translation>
    </message>
    <message>
        <source>The machine&apos;s load was not recorded, so these functions also bear what other processes spent.</source>
        <translation>Die Last des Rechners wurde nicht aufgezeichnet, daher tragen diese Funktionen auch, was andere Prozesse verbraucht haben.</translation>
    </message>
    <message>
        <source>%1 of the samples came too fast, and are [lost].</source>
        <translation>%1 der Stichproben kamen zu schnell und sind [lost].</translation>
    </message>
    <message>
        <source>The kernel or the disk held samples back, so times are too low; check kernel.perf_event_max_sample_rate.</source>
        <translation>Der Kernel oder der Datenträger hat Stichproben zurückgehalten, daher sind die Zeiten zu niedrig; prüfen Sie kernel.perf_event_max_sample_rate.</translation>
    </message>
    <message>
        <source>%1 of the stacks are [truncated]: they are too deep, or pass through code without unwinding tables.</source>
        <translation>%1 der Stacks sind [truncated]: Sie sind zu tief oder führen durch Code ohne Unwind-Tabellen.</translation>
    </message>
    <message>
        <source>%1 of the time is in code without names; install its debug symbols, or do not strip it.</source>
        <translation>%1 der Zeit liegen in Code ohne Namen; installieren Sie dessen Debug-Symbole, oder entfernen Sie sie nicht.</translation>
    </message>
    <message>
        <source>Time in the kernel has no samples; &quot;sudo sysctl kernel.perf_event_paranoid=1&quot; allows them.</source>
        <translation>Die Zeit im Kernel hat keine Stichproben; „sudo sysctl kernel.perf_event_paranoid=1“ erlaubt sie.</translation>
    </message>
    <message>
        <source>The file does not tell each sample&apos;s time, so that is taken from their spacing.</source>
        <translation>Die Datei nennt nicht die Zeit jeder Stichprobe, daher wird sie aus deren Abständen bestimmt.</translation>
    </message>
    <message>
        <source>With only %1 samples, the shares are rough.</source>
        <translation>Mit nur %1 Stichproben sind die Anteile grob.</translation>
    </message>
    <message>
        <source>≈ marks functions that are too brief for the meter.</source>
        <translation>≈ kennzeichnet Funktionen, die für das Messgerät zu kurz sind.</translation>
    </message>
    <message>
        <source>Self time [s]</source>
        <translation>Eigene Zeit [s]</translation>
    </message>
    <message>
        <source>Total time [s]</source>
        <translation>Gesamte Zeit [s]</translation>
    </message>
    <message>
        <source>Self energy [J]</source>
        <translation>Eigene Energie [J]</translation>
    </message>
    <message>
        <source>Total energy [J]</source>
        <translation>Gesamte Energie [J]</translation>
    </message>
    <message>
        <source>Too brief for the meter</source>
        <translation>Zu kurz für das Messgerät</translation>
    </message>
</context>
<context>
    <name>countertop::FunctionsTab</name>
    <message>
        <source>What the widths are</source>
        <translation>Was die Breite bedeutet</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Whether callers or the running functions come first</source>
        <translation>Ob die Aufrufer oder die laufenden Funktionen zuerst kommen</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>Von unten</translation>
    </message>
    <message>
        <source>Whose stacks are shown</source>
        <translation>Wessen Stacks gezeigt werden</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>Alle Threads</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Funktion</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>Selbst</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>Aufgerufen von</translation>
    </message>
    <message>
        <source>Calls to</source>
        <translation>Ruft auf</translation>
    </message>
    <message>
        <source>Search functions</source>
        <translation>Funktionen suchen</translation>
    </message>
    <message>
        <source>Width of the flame graph</source>
        <translation>Breite des Flame-Graphs</translation>
    </message>
    <message>
        <source>No energy above idle was measured while these functions ran; choose Time.</source>
        <translation>Während diese Funktionen liefen, wurde keine Energie über dem Leerlauf gemessen; wählen Sie Zeit.</translation>
    </message>
</context>
<context>
    <name>countertop::GameFigures</name>
    <message>
        <source>Average FPS</source>
        <translation>Mittlere FPS</translation>
    </message>
    <message>
        <source>1% low</source>
        <translation>1% Low</translation>
    </message>
    <message>
        <source>0.1% low</source>
        <translation>0,1% Low</translation>
    </message>
    <message>
        <source>Frame time, p99</source>
        <translation>Bildzeit, p99</translation>
    </message>
    <message>
        <source>Energy per frame</source>
        <translation>Energie pro Bild</translation>
    </message>
</context>
<context>
    <name>countertop::GpuCounterWriter</name>
    <message>
        <source>The smartperf format holds SmartPerf&apos;s thirteen GPU counters, and none of them is here; use --format csv.</source>
        <translation>Das Format smartperf enthält die dreizehn GPU-Zähler von SmartPerf, und keiner davon ist hier vorhanden; verwenden Sie --format csv.</translation>
    </message>
    <message>
        <source>Counters that the format has no column for: %1.</source>
        <translation>Zähler, für die das Format keine Spalte hat: %1.</translation>
    </message>
    <message>
        <source>The data is simulated, which the format has no place to say.</source>
        <translation>Die Daten sind simuliert, was sich in diesem Format nicht vermerken lässt.</translation>
    </message>
</context>
<context>
    <name>countertop::HeatMapLane</name>
    <message>
        <source>Busiest: %1</source>
        <translation>Höchste Last: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>Fastest: %1</source>
        <translation>Höchster Takt: %1</translation>
    </message>
</context>
<context>
    <name>countertop::HistogramTab</name>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Tick a counter in the list to see its histogram.</source>
        <translation>Haken Sie in der Liste einen Zähler an, um sein Histogramm zu sehen.</translation>
    </message>
    <message>
        <source>This counter has no sample in the range.</source>
        <translation>Dieser Zähler hat im Bereich keinen Messwert.</translation>
    </message>
    <message>
        <source>Mean %1 (dashed)</source>
        <translation>Mittel %1 (gestrichelt)</translation>
    </message>
    <message>
        <source>Most often %1</source>
        <translation>Am häufigsten %1</translation>
    </message>
    <message>
        <source>Covers %1 of the range</source>
        <translation>Deckt %1 des Bereichs ab</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1: %2, %3 of the time</source>
        <translation>%1: %2, %3 der Zeit</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>%1 lies off the axis</source>
        <translation>%1 liegen außerhalb der Achse</translation>
    </message>
</context>
<context>
    <name>countertop::HtmlPage</name>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 im Vergleich zu %2</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>Überlagert</translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation>Notizen zu %1</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is to be a web page; end its name with .html.</source>
        <translation>„%1“ soll eine Webseite werden; wählen Sie einen Namen mit der Endung .html.</translation>
    </message>
    <message>
        <source>Charts of the table&apos;s figures</source>
        <translation>Diagramme zu den Werten der Tabelle</translation>
    </message>
    <message>
        <source>Ranking by %1</source>
        <translation>Rangliste nach %1</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>Flame-Graph</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
</context>
<context>
    <name>countertop::HttpServer</name>
    <message>
        <source>libmicrohttpd is missing; install the package libmicrohttpd12.</source>
        <translation>libmicrohttpd fehlt; installieren Sie das Paket libmicrohttpd12.</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2; choose another address with --listen HOST:PORT.</source>
        <translation>Auf %1 können keine Verbindungen angenommen werden: %2; wählen Sie mit --listen HOST:PORT eine andere Adresse.</translation>
    </message>
    <message>
        <source>Cannot start the HTTP server; check the limit on open files.</source>
        <translation>Der HTTP-Server kann nicht gestartet werden; prüfen Sie das Limit für offene Dateien.</translation>
    </message>
</context>
<context>
    <name>countertop::ImportControls</name>
    <message>
        <source>&amp;Merge Logs of One Run…</source>
        <translation>&amp;Logs eines Laufs zusammenführen…</translation>
    </message>
    <message>
        <source>Fo&amp;llow a Growing Log…</source>
        <translation>&amp;Wachsendes Log verfolgen…</translation>
    </message>
    <message>
        <source>Stop Followi&amp;ng</source>
        <translation>&amp;Nicht mehr verfolgen</translation>
    </message>
    <message>
        <source>Columns and Time…</source>
        <translation>Spalten und Zeit…</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>These logs overlap in time, so they share one timeline.</source>
        <translation>Diese Logs überschneiden sich zeitlich und teilen sich daher eine Zeitleiste.</translation>
    </message>
    <message>
        <source>Open Each by Itself</source>
        <translation>Einzeln öffnen</translation>
    </message>
    <message>
        <source>Each log has a tab. If they are of one run, they can share one.</source>
        <translation>Jedes Log hat einen Tab. Stammen sie aus einem Lauf, können sie sich einen teilen.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>%1 is no other tool&apos;s log, so it cannot be followed; open it instead.</source>
        <translation>%1 ist kein Log eines anderen Programms und kann daher nicht verfolgt werden; öffnen Sie die Datei stattdessen.</translation>
    </message>
    <message>
        <source>Following %1: its rows appear here as they are written.</source>
        <translation>%1 wird verfolgt: Die Zeilen erscheinen hier, sobald sie geschrieben werden.</translation>
    </message>
    <message>
        <source>Stop Following</source>
        <translation>Nicht mehr verfolgen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>These logs are of different runs, and each has a tab.</source>
        <translation>Diese Logs stammen aus verschiedenen Läufen, und jedes hat einen Tab.</translation>
    </message>
</context>
<context>
    <name>countertop::ImportRequest</name>
    <message>
        <source>Imported %1 to %2.</source>
        <translation>%1 nach %2 importiert.</translation>
    </message>
    <message>
        <source>--offset %1 needs one of the logs and a time, like --offset &apos;frames.csv=-1.5s&apos;.</source>
        <translation>--offset %1 erfordert eines der Logs und eine Zeit, etwa --offset &apos;frames.csv=-1.5s&apos;.</translation>
    </message>
</context>
<context>
    <name>countertop::Judge</name>
    <message>
        <source>Nothing measures it here. %1</source>
        <translation>Hier misst das nichts. %1</translation>
    </message>
    <message>
        <source>&apos;countertop list&apos; says why for each source.</source>
        <translation>&apos;countertop list&apos; nennt für jede Quelle den Grund.</translation>
    </message>
    <message>
        <source>The machine is simulated, so no load reaches it.</source>
        <translation>Der Rechner ist simuliert, daher erreicht ihn keine Last.</translation>
    </message>
    <message>
        <source>The CPU load did not rise enough to tell. Run the check on that machine itself, while it is otherwise idle.</source>
        <translation>Die CPU-Last stieg für ein Urteil nicht genug. Führen Sie die Prüfung auf jenem Rechner selbst aus, während er sonst ruht.</translation>
    </message>
    <message>
        <source>A battery shows nothing on mains. Unplug the machine, and check again.</source>
        <translation>Ein Akku zeigt am Netz nichts an. Ziehen Sie den Stecker und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>It gave no figure. %1</source>
        <translation>Es kam kein Wert. %1</translation>
    </message>
    <message>
        <source>It showed %1, but the check loads only the CPUs. Watch it under work of your own.</source>
        <translation>Es zeigte %1, aber die Prüfung belastet nur die CPUs. Beobachten Sie es unter eigener Last.</translation>
    </message>
    <message>
        <source>It stood at %1 under load. %2</source>
        <translation>Es stand unter Last bei %1. %2</translation>
    </message>
    <message>
        <source>%1 at rest, %2 with one core busy and %3 with all.</source>
        <translation>%1 in Ruhe, %2 mit einem beschäftigten Kern und %3 mit allen.</translation>
    </message>
    <message>
        <source>It has too few samples to tell. Check for longer.</source>
        <translation>Es hat für ein Urteil zu wenige Messwerte. Prüfen Sie länger.</translation>
    </message>
    <message>
        <source>It does not rise with the load: %1 %2</source>
        <translation>Es steigt nicht mit der Last: %1 %2</translation>
    </message>
    <message>
        <source>That is too little for busy CPUs, so its unit is in doubt: %1 %2</source>
        <translation>Das ist für beschäftigte CPUs zu wenig, die Einheit ist also zweifelhaft: %1 %2</translation>
    </message>
    <message>
        <source>It rises with the load: %1</source>
        <translation>Es steigt mit der Last: %1</translation>
    </message>
    <message>
        <source>Do not rely on it, and report it with the folder from &apos;countertop check --capture&apos;.</source>
        <translation>Verlassen Sie sich nicht darauf, und melden Sie es mit dem Ordner aus &apos;countertop check --capture&apos;.</translation>
    </message>
    <message>
        <source>It was seen to change every %1, which is enough for runs of %2 or more.</source>
        <translation>Es änderte sich alle %1; das genügt für Läufe ab %2.</translation>
    </message>
    <message>
        <source>Its parts fit inside it. %1</source>
        <translation>Seine Teile passen hinein. %1</translation>
    </message>
    <message>
        <source>Its parts are more than the whole. %1 %2</source>
        <translation>Seine Teile sind mehr als das Ganze. %1 %2</translation>
    </message>
    <message>
        <source>One of them is wrong, slow, or wired to less than its name says. Check for longer, or against a meter at the wall.</source>
        <translation>Eines davon ist falsch, träge oder erfasst weniger, als sein Name sagt. Prüfen Sie länger oder gegen ein Messgerät an der Steckdose.</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 gegenüber %2.</translation>
    </message>
    <message>
        <source>It agrees with %1: %2</source>
        <translation>Es stimmt mit %1 überein: %2</translation>
    </message>
    <message>
        <source>It disagrees with %1: %2 %3</source>
        <translation>Es widerspricht %1: %2 %3</translation>
    </message>
    <message>
        <source>The load added %1 to it, and %2 to %3.</source>
        <translation>Die Last erhöhte es um %1, und %3 um %2.</translation>
    </message>
    <message>
        <source>It rises as the CPUs&apos; power does. %1</source>
        <translation>Es steigt wie die Leistung der CPUs. %1</translation>
    </message>
    <message>
        <source>It does not rise as the CPUs&apos; power does. %1 %2</source>
        <translation>Es steigt nicht wie die Leistung der CPUs. %1 %2</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed, %3 unknown.</source>
        <translation>%1 bestanden, %2 nicht bestanden, %3 unbekannt.</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>NICHT BESTANDEN</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>It is a mean over %1, too slow to follow this check. Give &apos;countertop check&apos; a --duration of %2 or more.</source>
        <translation>Es ist ein Mittel über %1 und zu träge für diese Prüfung. Geben Sie &apos;countertop check&apos; eine --duration von %2 oder mehr.</translation>
    </message>
    <message>
        <source>Under load it shows %1, against %3 for %2.</source>
        <translation>Unter Last zeigt es %1, gegenüber %3 bei %2.</translation>
    </message>
    <message>
        <source>Do not rely on it, and report it with these findings.</source>
        <translation>Verlassen Sie sich nicht darauf, und melden Sie es mit diesem Befund.</translation>
    </message>
</context>
<context>
    <name>countertop::LineLogParser</name>
    <message>
        <source>%1 stays below the processors&apos; power, so it is not taken for the whole machine&apos;s.</source>
        <translation>%1 bleibt unter der Leistung der Prozessoren und gilt daher nicht als die des ganzen Rechners.</translation>
    </message>
    <message>
        <source>A value is no number, and so is a gap.</source>
        <translation>Ein Wert ist keine Zahl und wird daher zur Lücke.</translation>
    </message>
    <message>
        <source>A value without a name was left out.</source>
        <translation>Ein Wert ohne Namen wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Home Assistant exports no units, so these are plain numbers, and give no joules. Give theirs like --unit &apos;%1=W&apos;.</source>
        <translation>Home Assistant exportiert keine Einheiten, daher sind dies bloße Zahlen und ergeben keine Joule. Geben Sie ihre Einheit an wie --unit &apos;%1=W&apos;.</translation>
    </message>
    <message>
        <source>The time goes back; sort the rows with the oldest first.</source>
        <translation>Die Zeit läuft zurück; sortieren Sie die Zeilen mit der ältesten zuerst.</translation>
    </message>
    <message>
        <source>Only the summary at the end of powerstat says what “Watts” are of, so they feed no headline.</source>
        <translation>Nur die Zusammenfassung am Ende von powerstat sagt, wofür „Watts“ steht; daher gehen sie in keine Kennzahl ein.</translation>
    </message>
    <message>
        <source>With -h, sadf does not name all its columns; run it without.</source>
        <translation>Mit -h benennt sadf nicht alle Spalten; rufen Sie es ohne auf.</translation>
    </message>
    <message>
        <source>Skipped, as it has the means since the machine started; give the tool an interval.</source>
        <translation>Übersprungen, da sie die Mittelwerte seit dem Start des Rechners enthält; geben Sie dem Werkzeug ein Intervall.</translation>
    </message>
</context>
<context>
    <name>countertop::LineReader</name>
    <message>
        <source>It is longer than 1 MiB, which no log&apos;s line is; check that this is the right file.</source>
        <translation>Sie ist länger als 1 MiB, was in keinem Log vorkommt; prüfen Sie, ob dies die richtige Datei ist.</translation>
    </message>
    <message>
        <source>NUL bytes stand in place of text that was lost.</source>
        <translation>Anstelle von verlorenem Text stehen NUL-Bytes.</translation>
    </message>
</context>
<context>
    <name>countertop::Links</name>
    <message>
        <source>It has printed no stream for a minute; check that it runs, and flushes each line.</source>
        <translation>Der Befehl hat eine Minute lang keinen Stream ausgegeben; prüfen Sie, ob er läuft und jede Zeile sofort ausgibt (Flush).</translation>
    </message>
    <message>
        <source>Cannot connect with %1. %2</source>
        <translation>Verbindung mit %1 nicht möglich. %2</translation>
    </message>
</context>
<context>
    <name>countertop::List</name>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>No counter can be read.</source>
        <translation>Kein Zähler kann gelesen werden.</translation>
    </message>
    <message>
        <source>* is recorded by default.</source>
        <translation>* wird standardmäßig aufgezeichnet.</translation>
    </message>
    <message>
        <source>%1: unavailable</source>
        <translation>%1: nicht verfügbar</translation>
    </message>
    <message>
        <source>Only a local Linux machine can list its events; leave out --connect and --demo.</source>
        <translation>Nur ein lokaler Linux-Rechner kann seine Ereignisse auflisten; lassen Sie --connect und --demo weg.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>&apos;countertop explain&apos; shows an event&apos;s masks, modifiers and encoding.</source>
        <translation>„countertop explain“ zeigt Masken, Modifikatoren und Codierung eines Ereignisses.</translation>
    </message>
    <message>
        <source>Ready groups for --counters: %1.</source>
        <translation>Fertige Gruppen für --counters: %1.</translation>
    </message>
</context>
<context>
    <name>countertop::ListPage</name>
    <message>
        <source>Nothing matches.</source>
        <translation>Keine Treffer.</translation>
    </message>
</context>
<context>
    <name>countertop::ListenAddress</name>
    <message>
        <source>--listen &apos;%1&apos; is no address; write it like 127.0.0.1:9747, or 0.0.0.0:9747 to let other machines in.</source>
        <translation>--listen &apos;%1&apos; ist keine Adresse; schreiben Sie etwa 127.0.0.1:9747, oder 0.0.0.0:9747, um andere Rechner zuzulassen.</translation>
    </message>
</context>
<context>
    <name>countertop::LiveSession</name>
    <message>
        <source>That machine offers no such counter, or cannot be asked for one.</source>
        <translation>Dieser Rechner bietet keinen solchen Zähler oder nimmt keine Anfragen danach an.</translation>
    </message>
</context>
<context>
    <name>countertop::LogBar</name>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Columns and Time…</source>
        <translation>Spalten und Zeit…</translation>
    </message>
    <message>
        <source>Follow Live</source>
        <translation>Live verfolgen</translation>
    </message>
    <message>
        <source>The logs of this tab</source>
        <translation>Die Logs dieses Tabs</translation>
    </message>
    <message>
        <source>Log to adjust</source>
        <translation>Anzupassendes Log</translation>
    </message>
    <message>
        <source>How much later than its clock says this log belongs. The arrow keys move it by 0.1 s</source>
        <translation>Um wie viel später dieses Log liegt, als seine Uhr angibt. Die Pfeiltasten verschieben es um 0,1 s</translation>
    </message>
    <message>
        <source>Show what is added to this log in the Live tab, beside this machine&apos;s counters</source>
        <translation>Neue Zeilen dieses Logs im Tab „Live“ neben den Zählern dieses Rechners anzeigen</translation>
    </message>
    <message>
        <source>Merge With…</source>
        <translation>Zusammenführen…</translation>
    </message>
    <message>
        <source>Put other logs or sessions of the same run on this timeline</source>
        <translation>Weitere Logs oder Sitzungen desselben Laufs auf diese Zeitleiste legen</translation>
    </message>
    <message>
        <source>Save as a Session…</source>
        <translation>Als Sitzung speichern…</translation>
    </message>
    <message>
        <source>A session</source>
        <translation>Eine Sitzung</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>Zusammengeführt: %1</translation>
    </message>
    <message>
        <source>%1 log</source>
        <translation>%1-Log</translation>
    </message>
    <message>
        <source>Assumed or skipped: %1</source>
        <translation>Angenommen/übersprungen: %1</translation>
    </message>
    <message>
        <source>Assumed or Skipped</source>
        <translation>Angenommen oder übersprungen</translation>
    </message>
    <message>
        <source>Save Changes…</source>
        <translation>Änderungen speichern…</translation>
    </message>
    <message>
        <source>A log is never changed, so your changes are kept only in a session</source>
        <translation>Ein Log wird nie verändert; Ihre Änderungen bleiben daher nur in einer Sitzung erhalten</translation>
    </message>
</context>
<context>
    <name>countertop::LogBuilder</name>
    <message>
        <source>The log has more than %1 devices; split it.</source>
        <translation>Das Log enthält mehr als %1 Geräte; teilen Sie es auf.</translation>
    </message>
    <message>
        <source>The log has more than %1 counters; log fewer, or split it.</source>
        <translation>Das Log enthält mehr als %1 Zähler; protokollieren Sie weniger oder teilen Sie es auf.</translation>
    </message>
    <message>
        <source>A name is longer than %1 bytes; shorten it.</source>
        <translation>Ein Name ist länger als %1 Bytes; kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>Skipped, as the row lasts for no time, or for more than a year.</source>
        <translation>Übersprungen, da die Zeile keine Dauer hat oder länger als ein Jahr dauert.</translation>
    </message>
    <message>
        <source>The row before this one is over ten seconds later, and was sorted in; check its time.</source>
        <translation>Die vorige Zeile liegt über zehn Sekunden später und wurde einsortiert; prüfen Sie ihre Zeit.</translation>
    </message>
    <message>
        <source>Its time lies more than ten years after the first; correct it, or name the right column with --time-column.</source>
        <translation>Ihre Zeit liegt mehr als zehn Jahre nach der ersten; korrigieren Sie sie oder nennen Sie mit --time-column die richtige Spalte.</translation>
    </message>
    <message>
        <source>%1 rows have the same time; name the right column with --time-column.</source>
        <translation>%1 Zeilen haben dieselbe Zeit; nennen Sie mit --time-column die richtige Spalte.</translation>
    </message>
    <message>
        <source>The time keeps going back; sort the rows with the oldest first, or name the right column with --time-column.</source>
        <translation>Die Zeit springt immer wieder zurück; sortieren Sie die Zeilen mit der ältesten zuerst oder nennen Sie mit --time-column die richtige Spalte.</translation>
    </message>
    <message>
        <source>The time goes back, so the rows from here on are put after the others, as a further run.</source>
        <translation>Die Zeit springt zurück, daher werden die Zeilen ab hier als weiterer Lauf hinten angefügt.</translation>
    </message>
    <message>
        <source>It does not say how long a row lasts; give the time between rows with --interval.</source>
        <translation>Es sagt nicht, wie lange eine Zeile dauert; geben Sie die Zeit zwischen den Zeilen mit --interval an.</translation>
    </message>
    <message>
        <source>“%1” has negative values, as when a counter wraps; those are gaps.</source>
        <translation>„%1“ hat negative Werte, wie beim Überlauf eines Zählers; diese sind Lücken.</translation>
    </message>
    <message>
        <source>“%1” could be a running total, or each row&apos;s own amount; say which with --kind &apos;%1=total&apos; (or amount).</source>
        <translation>„%1“ könnte eine laufende Summe oder die eigene Menge jeder Zeile sein; legen Sie es mit --kind &apos;%1=total&apos; fest.</translation>
    </message>
</context>
<context>
    <name>countertop::LogDialog</name>
    <message>
        <source>Level</source>
        <translation>Momentwert</translation>
    </message>
    <message>
        <source>It held since the row before, like watts or a load.</source>
        <translation>Galt seit der vorigen Zeile, wie Watt oder eine Last.</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>It accrued since the row before, like joules or events.</source>
        <translation>Fiel seit der vorigen Zeile an, wie Joule oder Ereignisse.</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>Laufende Summe</translation>
    </message>
    <message>
        <source>It only rises, like a meter&apos;s reading.</source>
        <translation>Steigt nur, wie ein Zählerstand.</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Zero is no. It is drawn as a lane.</source>
        <translation>Null heißt nein. Wird als Spur gezeichnet.</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>A cap, which is never totalled.</source>
        <translation>Eine Obergrenze, die nie summiert wird.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>It becomes no counter.</source>
        <translation>Wird nicht zu einem Zähler.</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 einlesen</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Plain count</source>
        <translation>Reine Anzahl</translation>
    </message>
    <message>
        <source>&amp;Time column</source>
        <translation>&amp;Zeitspalte</translation>
    </message>
    <message>
        <source>Time between &amp;rows</source>
        <translation>Zeit z&amp;wischen Zeilen</translation>
    </message>
    <message>
        <source>&amp;Date order</source>
        <translation>&amp;Datumsreihenfolge</translation>
    </message>
    <message>
        <source>Decimal &amp;mark</source>
        <translation>Dezi&amp;malzeichen</translation>
    </message>
    <message>
        <source>The log&apos;s columns</source>
        <translation>Die Spalten des Logs</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>Erste Werte</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>&amp;Einheit</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>“%1” is no length of time; write it like 250ms, 10s or 1.5min.</source>
        <translation>„%1“ ist keine Zeitdauer; schreiben Sie etwa 250ms, 10s oder 1.5min.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Select columns to change them.</source>
        <translation>Wählen Sie Spalten aus, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Give the unit if the time is a plain number.</source>
        <translation>Geben Sie die Einheit an, wenn die Zeit eine reine Zahl ist.</translation>
    </message>
    <message>
        <source>This table is of no tool that Countertop knows, so its time, units and kinds are guesses. Check them before you open it.</source>
        <translation>Diese Tabelle stammt von keinem Programm, das Countertop kennt; Zeit, Einheiten und Arten sind daher geraten. Prüfen Sie sie vor dem Öffnen.</translation>
    </message>
    <message>
        <source>This is a log of %1.</source>
        <translation>Dies ist ein Log von %1.</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>K&amp;odierung</translation>
    </message>
    <message>
        <source>Such as 250ms</source>
        <translation>Etwa 250ms</translation>
    </message>
    <message>
        <source>Row&apos;s length</source>
        <translation>Dauer der Zeile</translation>
    </message>
    <message>
        <source>How long its row lasts. Between rows there may be gaps.</source>
        <translation>Wie lange ihre Zeile dauert. Zwischen Zeilen können Lücken liegen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>countertop::LogImport</name>
    <message>
        <source>The import was cancelled; nothing has been written.</source>
        <translation>Der Import wurde abgebrochen; es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>It has no row with a time and a number; log for longer, or check that it is whole.</source>
        <translation>Keine Zeile enthält eine Zeit und eine Zahl; protokollieren Sie länger oder prüfen Sie, ob die Datei vollständig ist.</translation>
    </message>
    <message>
        <source>--unit and --kind are for other tools&apos; logs; leave them out.</source>
        <translation>--unit und --kind sind für Logs anderer Werkzeuge; lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>There is no column “%1” for --unit or --kind to change; the nearest is “%2”.</source>
        <translation>Es gibt keine Spalte „%1“, die --unit oder --kind ändern könnte; am nächsten kommt „%2“.</translation>
    </message>
    <message>
        <source>%1 is not a Countertop session, a stream or a log: up to line %2 it has no header of a known tool, and no table of numbers. Save it as CSV, with a time column, or give its --encoding.</source>
        <translation>%1 ist weder eine Countertop-Sitzung noch ein Stream oder ein Log: Bis Zeile %2 gibt es keine Kopfzeile eines bekannten Programms und keine Zahlentabelle. Speichern Sie die Datei als CSV mit einer Zeitspalte, oder geben Sie --encoding an.</translation>
    </message>
    <message>
        <source>--volts is for a .ppk2 file; for another, use --derive.</source>
        <translation>--volts gilt für eine .ppk2-Datei; verwenden Sie für andere --derive.</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged; copy it again.</source>
        <translation>%1 ist abgeschnitten oder beschädigt; kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 is not a .ppk2 file of version 2; save it again with Nordic&apos;s Power Profiler.</source>
        <translation>%1 ist keine .ppk2-Datei der Version 2; speichern Sie sie erneut mit Nordics Power Profiler.</translation>
    </message>
    <message>
        <source>%1 has no samples, or more than ten billion or ten years of them; save a part of it.</source>
        <translation>%1 hat keine Messwerte oder mehr als zehn Milliarden oder zehn Jahre davon; speichern Sie einen Teil.</translation>
    </message>
    <message>
        <source>Samples that were lost are gaps: %1.</source>
        <translation>Verlorene Messwerte sind Lücken: %1.</translation>
    </message>
    <message>
        <source>Only the first 20 million pulses are spans.</source>
        <translation>Nur die ersten 20 Millionen Pulse sind Spannen.</translation>
    </message>
</context>
<context>
    <name>countertop::LogNotes</name>
    <message>
        <source>Skipped, as no row of the log.</source>
        <translation>Übersprungen, da keine Datenzeile des Logs.</translation>
    </message>
    <message>
        <source>Skipped, as it is cut short.</source>
        <translation>Übersprungen, da abgeschnitten.</translation>
    </message>
    <message>
        <source>Cannot open %1. Line %2: %3</source>
        <translation>%1 kann nicht geöffnet werden. Zeile %2: %3</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1 („%2“)</translation>
    </message>
    <message>
        <source>%1 (first “%2”)</source>
        <translation>%1 (zuerst „%2“)</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Lines %1: %2</source>
        <translation>Zeilen %1: %2</translation>
    </message>
    <message>
        <source>Further notes on this log are left out.</source>
        <translation>Weitere Hinweise zu diesem Log werden ausgelassen.</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>countertop::LogOptions</name>
    <message>
        <source>%1 %2 names no column; write it like --unit &apos;Power=mW&apos; or --kind &apos;Energy=total&apos;.</source>
        <translation>%1 %2 nennt keine Spalte; schreiben Sie etwa --unit &apos;Power=mW&apos; oder --kind &apos;Energy=total&apos;.</translation>
    </message>
    <message>
        <source>--interval %1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.</source>
        <translation>--interval %1 ist keine Zeitdauer; schreiben Sie etwa 250ms, 10s, 1.5min oder 2h.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no unit that Countertop knows; give one such as mW, J, MHz, MiB, B/s, ms, V, °C, % or count.</source>
        <translation>„%1“ ist keine Einheit, die Countertop kennt; geben Sie etwa mW, J, MHz, MiB, B/s, ms, V, °C, % oder count an.</translation>
    </message>
    <message>
        <source>Importing: %1 %</source>
        <translation>Import: %1 %</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no encoding that Countertop knows; give one such as utf-8, utf-16le or windows-1252.</source>
        <translation>„%1“ ist keine Kodierung, die Countertop kennt; geben Sie eine wie utf-8, utf-16le oder windows-1252 an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no kind of column; choose from level, amount, total, state, limit, length and ignored.</source>
        <translation>„%1“ ist keine Art von Spalte; wählen Sie aus level, amount, total, state, limit, length und ignored.</translation>
    </message>
    <message>
        <source>--volts %1 is no voltage; write it like 3.3.</source>
        <translation>--volts %1 ist keine Spannung; schreiben Sie etwa 3.3.</translation>
    </message>
</context>
<context>
    <name>countertop::LogSession</name>
    <message>
        <source>Left out for having no values: %1.</source>
        <translation>Ausgelassen, da ohne Werte: %1.</translation>
    </message>
    <message>
        <source>Zero throughout, which may mean no sensor, and so part of no headline: %1.</source>
        <translation>Durchgehend null, womöglich mangels Sensor, und daher in keiner Kennzahl enthalten: %1.</translation>
    </message>
    <message>
        <source>Rows that have the same time were spread evenly over the time since the one before.</source>
        <translation>Zeilen mit derselben Zeit wurden gleichmäßig über die Spanne seit der vorigen Zeit verteilt.</translation>
    </message>
    <message>
        <source>The log does not say how long a row lasts; %1 was assumed. Give the true time with --interval.</source>
        <translation>Das Log gibt nicht an, wie lange eine Zeile dauert; angenommen wurde %1. Geben Sie die tatsächliche Dauer mit --interval an.</translation>
    </message>
    <message>
        <source>The log has no column “%1” for --unit or --kind to change.</source>
        <translation>Das Log hat keine Spalte „%1“, die --unit oder --kind ändern könnte.</translation>
    </message>
    <message>
        <source>The log has times of its own, so --interval was not used.</source>
        <translation>Das Log hat eigene Zeiten, daher wurde --interval nicht verwendet.</translation>
    </message>
    <message>
        <source>All its rows are of one moment, so it does not say how long they last; give that with --interval.</source>
        <translation>Alle Zeilen gehören zu einem Zeitpunkt, daher bleibt ihre Dauer offen; geben Sie sie mit --interval an.</translation>
    </message>
</context>
<context>
    <name>countertop::LogTail</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 has been replaced or removed; follow it anew.</source>
        <translation>%1 wurde ersetzt oder entfernt; verfolgen Sie das Log erneut.</translation>
    </message>
</context>
<context>
    <name>countertop::Lookalikes</name>
    <message>
        <source>It has only the totals of perf stat; measure again with -I 100, which prints them over time.</source>
        <translation>Es enthält nur die Summen von perf stat; messen Sie erneut mit -I 100, das sie im Zeitverlauf ausgibt.</translation>
    </message>
    <message>
        <source>It is a list of processes from nvidia-smi pmon, which has no power; log with nvidia-smi --query-gpu=timestamp,index,power.draw,utilization.gpu --format=csv -l 1.</source>
        <translation>Es ist eine Prozessliste von nvidia-smi pmon, die keine Leistung enthält; protokollieren Sie mit nvidia-smi --query-gpu=timestamp,index,power.draw,utilization.gpu --format=csv -l 1.</translation>
    </message>
    <message>
        <source>It is what rocm-smi prints for people; call rocm-smi --showpower --showuse --csv in a loop.</source>
        <translation>Es ist die Ausgabe von rocm-smi für Menschen; rufen Sie rocm-smi --showpower --showuse --csv in einer Schleife auf.</translation>
    </message>
    <message>
        <source>It is CapFrameX&apos;s JSON; have CapFrameX save its captures as CSV too, which is read.</source>
        <translation>Es ist das JSON von CapFrameX; lassen Sie CapFrameX seine Aufnahmen auch als CSV speichern, das gelesen wird.</translation>
    </message>
</context>
<context>
    <name>countertop::MachineCheck</name>
    <message>
        <source>Resting…</source>
        <translation>Ruht…</translation>
    </message>
    <message>
        <source>Loading one core…</source>
        <translation>Ein Kern wird belastet…</translation>
    </message>
    <message>
        <source>Loading all cores…</source>
        <translation>Alle Kerne werden belastet…</translation>
    </message>
</context>
<context>
    <name>countertop::MachineControls</name>
    <message>
        <source>&amp;Connect…</source>
        <translation>&amp;Verbinden…</translation>
    </message>
    <message>
        <source>&amp;Unlock Root-Only Counters…</source>
        <translation>Root-Zähler &amp;freischalten…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Put a board, a phone or another PC on this timeline (Ctrl+N)</source>
        <translation>Ein Board, ein Smartphone oder einen weiteren PC auf diese Zeitleiste holen (Ctrl+N)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>&amp;Trennen</translation>
    </message>
    <message>
        <source>Connecting with %1</source>
        <translation>Verbindung mit %1 wird hergestellt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 is lost, and is a gap until it is back. Reconnecting… %2</source>
        <translation>Die Verbindung zu %1 ist abgebrochen; bis sie wieder steht, bleibt eine Lücke. Neuer Versuch… %2</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>The stream of %1 has ended.</source>
        <translation>Der Stream von %1 ist zu Ende.</translation>
    </message>
    <message>
        <source>%1 is lost. %2</source>
        <translation>Die Verbindung zu %1 ist abgebrochen. %2</translation>
    </message>
    <message>
        <source>Cannot connect with %1. %2</source>
        <translation>Verbindung mit %1 nicht möglich. %2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Waiting for permission to start the agent as root…</source>
        <translation>Warten auf die Erlaubnis, den Agenten als root zu starten…</translation>
    </message>
    <message>
        <source>Unlocked until the window closes. New counters: %1.</source>
        <translation>Bis zum Schließen des Fensters freigeschaltet. Neue Zähler: %1.</translation>
    </message>
    <message>
        <source>The unlocked counters are lost. %1</source>
        <translation>Die freigeschalteten Zähler sind ausgefallen. %1</translation>
    </message>
    <message>
        <source>Cannot unlock. %1</source>
        <translation>Freischalten nicht möglich. %1</translation>
    </message>
    <message>
        <source>Unlocked Counters</source>
        <translation>Freigeschaltete Zähler</translation>
    </message>
    <message>
        <source>Add a &amp;Meter…</source>
        <translation>&amp;Messgerät hinzufügen…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Is the meter %1 wired as before?</source>
        <translation>Ist das Messgerät %1 wie zuvor angeschlossen?</translation>
    </message>
    <message>
        <source>This meter is not remembered, since its command holds a secret.</source>
        <translation>Dieses Messgerät wird nicht gespeichert, da sein Befehl ein Geheimnis enthält.</translation>
    </message>
</context>
<context>
    <name>countertop::MachineTraits</name>
    <message>
        <source>on mains</source>
        <translation>Netzbetrieb</translation>
    </message>
    <message>
        <source>on battery</source>
        <translation>Akkubetrieb</translation>
    </message>
    <message>
        <source>a simulated one</source>
        <translation>ein simulierter</translation>
    </message>
    <message>
        <source>CPUs: %1</source>
        <translation>CPUs: %1</translation>
    </message>
    <message>
        <source>The machine differs: %1, then %2.</source>
        <translation>Der Rechner unterscheidet sich: erst %1, dann %2.</translation>
    </message>
    <message>
        <source>The system differs: %1, then %2.</source>
        <translation>Das System unterscheidet sich: erst %1, dann %2.</translation>
    </message>
    <message>
        <source>The CPU governor differs: %1, then %2.</source>
        <translation>Der CPU-Governor unterscheidet sich: erst %1, dann %2.</translation>
    </message>
    <message>
        <source>Mains power differs: %1, then %2.</source>
        <translation>Die Stromversorgung unterscheidet sich: erst %1, dann %2.</translation>
    </message>
    <message>
        <source>governor %1</source>
        <translation>Governor %1</translation>
    </message>
</context>
<context>
    <name>countertop::MainWindow</name>
    <message>
        <source>Sessions</source>
        <translation>Sitzungen</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>The rescan found no new counters.</source>
        <translation>Die Suche hat keine neuen Zähler ergeben.</translation>
    </message>
    <message>
        <source>New counters found: %1.</source>
        <translation>Neue Zähler gefunden: %1.</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Saved the picture to %1.</source>
        <translation>Bild in %1 gespeichert.</translation>
    </message>
    <message>
        <source>%1, recorded %2</source>
        <translation>%1, aufgezeichnet am %2</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Folder for Recordings…</source>
        <translation>&amp;Ordner für Aufzeichnungen…</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>Bild &amp;exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Close &amp;Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>A&amp;nsicht</translation>
    </message>
    <message>
        <source>&amp;Default Counters</source>
        <translation>Stan&amp;dardzähler</translation>
    </message>
    <message>
        <source>&amp;Rescan Hardware</source>
        <translation>Hard&amp;ware neu suchen</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>Nächster &amp;Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>&amp;Vorheriger Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About Countertop</source>
        <translation>Über &amp;Countertop</translation>
    </message>
    <message>
        <source>About Countertop</source>
        <translation>Über Countertop</translation>
    </message>
    <message>
        <source>Stac&amp;k or Unstack Power</source>
        <translation>Le&amp;istung stapeln ein/aus</translation>
    </message>
    <message>
        <source>&amp;Machines</source>
        <translation>&amp;Rechner</translation>
    </message>
    <message>
        <source>&apos;countertop report&apos; lists the other faults.</source>
        <translation>„countertop report“ listet die übrigen Fehler auf.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>Aus&amp;wertung</translation>
    </message>
    <message>
        <source>&amp;Dashboard</source>
        <translation>Dashb&amp;oard</translation>
    </message>
    <message>
        <source>Drag selects a range · right-drag pans · wheel zooms · M marks</source>
        <translation>Ziehen: Bereich · rechts ziehen: verschieben · Mausrad: zoomen · M: Marker</translation>
    </message>
    <message>
        <source>Comp&amp;are Sessions…</source>
        <translation>Sitzungen &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>&amp;Daten exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Export Re&amp;port…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Add an Event…</source>
        <translation>E&amp;reignis hinzufügen…</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Saved the report to %1.</source>
        <translation>Bericht in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Still reading this session; some curves and figures are missing until then.</source>
        <translation>Diese Sitzung wird noch gelesen; bis dahin fehlen einige Kurven und Werte.</translation>
    </message>
    <message>
        <source>Go &amp;to the Plots</source>
        <translation>Zu den Diagra&amp;mmen</translation>
    </message>
    <message>
        <source>Note Processes</source>
        <translation>Prozesse erfassen</translation>
    </message>
    <message>
        <source>The&amp;me</source>
        <translation>Far&amp;bschema</translation>
    </message>
    <message>
        <source>The German and Chinese texts are machine-translated. Where one is in doubt, the English holds.</source>
        <translation>Die deutschen und chinesischen Texte sind maschinell übersetzt. Im Zweifel gilt der englische.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>Mouse and &amp;Keys</source>
        <translation>&amp;Maus und Tasten</translation>
    </message>
    <message>
        <source>&amp;Hardware and Permissions</source>
        <translation>Hardware und &amp;Berechtigungen</translation>
    </message>
    <message>
        <source>Open two sessions, or name two ranges of one, and choose Compare Sessions again.</source>
        <translation>Öffnen Sie zwei Sitzungen oder benennen Sie zwei Bereiche einer Sitzung, und wählen Sie erneut „Sitzungen vergleichen“.</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Countertop %1&lt;/h3&gt;&lt;p&gt;Power, GPU load and CPU events on one timeline.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built with Qt, QCustomPlot, SQLite, Zstandard, spdlog, CLI11, muparser, Boost.Math, protozero, libmicrohttpd, uchardet and JSON for Modern C++.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Countertop %1&lt;/h3&gt;&lt;p&gt;Leistung, GPU-Last und CPU-Ereignisse auf einer Zeitleiste.&lt;/p&gt;&lt;p&gt;Freie Software unter der GNU General Public License, Version 3 oder neuer. Sie wird ohne Gewährleistung bereitgestellt.&lt;/p&gt;&lt;p&gt;Erstellt mit Qt, QCustomPlot, SQLite, Zstandard, spdlog, CLI11, muparser, Boost.Math, protozero, libmicrohttpd, uchardet und JSON for Modern C++.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Check This Machine…</source>
        <translation>Diesen Rechner &amp;prüfen…</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>nicht gespeichert</translation>
    </message>
    <message>
        <source>Verdict · %1</source>
        <translation>Urteil · %1</translation>
    </message>
    <message>
        <source>Save an Anon&amp;ymous Copy…</source>
        <translation>Anon&amp;yme Kopie speichern…</translation>
    </message>
    <message>
        <source>This desktop shows no tray. Under GNOME, the extension AppIndicator adds one; the small view needs none.</source>
        <translation>Dieser Desktop hat keine Leiste für Symbole. Unter GNOME ergänzt sie die Erweiterung AppIndicator; die kleine Ansicht braucht keine.</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>T&amp;ime Axis</source>
        <translation>&amp;Zeitachse</translation>
    </message>
    <message>
        <source>Sear&amp;ch</source>
        <translation>S&amp;uchen</translation>
    </message>
    <message>
        <source>Show the Time of &amp;Day</source>
        <translation>&amp;Uhrzeit zeigen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>Das Bild ist kopiert.</translation>
    </message>
</context>
<context>
    <name>countertop::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>&amp;Inhalt</translation>
    </message>
    <message>
        <source>The manual is not installed; it belongs in %1.</source>
        <translation>Das Handbuch ist nicht installiert; es gehört nach %1.</translation>
    </message>
</context>
<context>
    <name>countertop::MarkCall</name>
    <message>
        <source>The marker has no text; give one, as in: countertop mark &apos;cache is warm&apos;</source>
        <translation>Der Marker hat keinen Text; geben Sie einen an, etwa: countertop mark &apos;cache is warm&apos;</translation>
    </message>
    <message>
        <source>The text is over 4,000 bytes long; give a shorter one.</source>
        <translation>Der Text ist länger als 4000 Bytes; geben Sie einen kürzeren an.</translation>
    </message>
    <message>
        <source>No recording of this user is running (none listens in %1); start one with &apos;countertop record&apos;, or open the window.</source>
        <translation>Es läuft keine Aufzeichnung dieses Benutzers (keine ist in %1 erreichbar); starten Sie eine mit „countertop record“ oder öffnen Sie das Fenster.</translation>
    </message>
    <message>
        <source>The recording does not answer; check that it has not been stopped with Ctrl-Z.</source>
        <translation>Die Aufzeichnung antwortet nicht; prüfen Sie, ob sie mit Ctrl-Z angehalten wurde.</translation>
    </message>
    <message>
        <source>No range is open; begin one with &apos;countertop mark --begin NAME&apos;.</source>
        <translation>Kein Bereich ist offen; beginnen Sie einen mit „countertop mark --begin NAME“.</translation>
    </message>
    <message>
        <source>No range &apos;%1&apos; is open; begin it with &apos;countertop mark --begin&apos;.</source>
        <translation>Kein Bereich „%1“ ist offen; beginnen Sie ihn mit „countertop mark --begin“.</translation>
    </message>
    <message>
        <source>The window is not recording, so this is on its live timeline only.</source>
        <translation>Das Fenster zeichnet nicht auf, daher erscheint dies nur auf seiner Live-Zeitleiste.</translation>
    </message>
</context>
<context>
    <name>countertop::MarkInbox</name>
    <message>
        <source>&apos;countertop mark&apos; cannot reach this recording; set XDG_RUNTIME_DIR to a folder of your own that has a short path.</source>
        <translation>„countertop mark“ kann diese Aufzeichnung nicht erreichen; setzen Sie XDG_RUNTIME_DIR auf einen eigenen Ordner mit kurzem Pfad.</translation>
    </message>
</context>
<context>
    <name>countertop::MarkerTableModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation>Zeit [s]</translation>
    </message>
    <message>
        <source>Length [s]</source>
        <translation>Dauer [s]</translation>
    </message>
    <message>
        <source>Covered [s]</source>
        <translation>Abgedeckt [s]</translation>
    </message>
    <message>
        <source>Marker or range</source>
        <translation>Marker oder Bereich</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>countertop::MarkersTab</name>
    <message>
        <source>Markers and named ranges</source>
        <translation>Marker und benannte Bereiche</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Change the &amp;Time</source>
        <translation>&amp;Zeit ändern</translation>
    </message>
    <message>
        <source>Change the &amp;Length</source>
        <translation>&amp;Dauer ändern</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>There are none yet. M adds a marker, and N names the selected range.</source>
        <translation>Noch keine vorhanden. M fügt einen Marker hinzu, N benennt den ausgewählten Bereich.</translation>
    </message>
    <message>
        <source>Click goes there · double-click edits · Del deletes · Ctrl+Z undoes</source>
        <translation>Klick: hinspringen · Doppelklick: bearbeiten · Entf: löschen · Ctrl+Z: rückgängig</translation>
    </message>
</context>
<context>
    <name>countertop::MeasureBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>What does a command cost, and which of several costs less? (Ctrl+Shift+M)</source>
        <translation>Was kostet ein Befehl, und welcher von mehreren kostet weniger? (Strg+Umschalt+M)</translation>
    </message>
    <message>
        <source>Progress of the runs</source>
        <translation>Fortschritt der Läufe</translation>
    </message>
    <message>
        <source>Measuring: %1</source>
        <translation>Messung: %1</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messung läuft…</translation>
    </message>
    <message>
        <source>It was cancelled before a run was finished.</source>
        <translation>Es wurde abgebrochen, bevor ein Lauf fertig war.</translation>
    </message>
    <message>
        <source>Meas&amp;ure a Command…</source>
        <translation>Befehl ver&amp;messen…</translation>
    </message>
</context>
<context>
    <name>countertop::MeasureDialog</name>
    <message>
        <source>Measure a Command</source>
        <translation>Befehl messen</translation>
    </message>
    <message>
        <source>One for each line, such as: make -j{n}</source>
        <translation>Einer pro Zeile, etwa: make -j{n}</translation>
    </message>
    <message>
        <source>Optional, such as: n = 1..8; mode = fast, small</source>
        <translation>Optional, etwa: n = 1..8; mode = fast, small</translation>
    </message>
    <message>
        <source>Optional and not measured, such as: make clean</source>
        <translation>Optional und nicht gemessen, etwa: make clean</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>&amp;Messen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>&amp;Commands</source>
        <translation>&amp;Befehle</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>&amp;Parameter</translation>
    </message>
    <message>
        <source>&amp;Before each run</source>
        <translation>&amp;Vor jedem Lauf</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>&amp;Läufe</translation>
    </message>
    <message>
        <source>&amp;Warm-ups</source>
        <translation>&amp;Aufwärmläufe</translation>
    </message>
    <message>
        <source>%1 commands take turns, for %2 measured runs in all.</source>
        <translation>%1 Befehle wechseln sich ab, mit insgesamt %2 gemessenen Läufen.</translation>
    </message>
    <message>
        <source>Several commands take turns, and are then compared.</source>
        <translation>Mehrere Befehle wechseln sich ab und werden dann verglichen.</translation>
    </message>
    <message>
        <source>Leave the machine alone meanwhile.</source>
        <translation>Lassen Sie den Rechner solange in Ruhe.</translation>
    </message>
    <message>
        <source>There is no folder &apos;%1&apos;; choose the one to run in.</source>
        <translation>Es gibt keinen Ordner „%1“; wählen Sie den, in dem ausgeführt werden soll.</translation>
    </message>
    <message>
        <source>Sample s&amp;tacks, to see which functions spend the joules</source>
        <translation>&amp;Stacks erfassen, um zu sehen, welche Funktionen die Joule verbrauchen</translation>
    </message>
</context>
<context>
    <name>countertop::MeasuredCommand</name>
    <message>
        <source>Cannot start %1: %2. Check the folder to run in, or install Countertop again.</source>
        <translation>%1 lässt sich nicht starten: %2. Prüfen Sie den Arbeitsordner, oder installieren Sie Countertop neu.</translation>
    </message>
    <message>
        <source>Cannot run %1: %2; check that it is a program.</source>
        <translation>%1 kann nicht ausgeführt werden: %2; prüfen Sie, ob es ein Programm ist.</translation>
    </message>
</context>
<context>
    <name>countertop::MeasuringSetup</name>
    <message>
        <source>%1 is lost, and is a gap from now on. %2</source>
        <translation>Die Verbindung zu %1 ist abgebrochen; ab jetzt bleibt eine Lücke. %2</translation>
    </message>
    <message>
        <source>No perf event is recorded, so all counters are the whole machine&apos;s. %1</source>
        <translation>Es wird kein perf-Ereignis aufgezeichnet, daher gelten alle Zähler für den ganzen Rechner. %1</translation>
    </message>
    <message>
        <source>The last samples of %1 did not come in time, so it ends with a gap.</source>
        <translation>Die letzten Messwerte von %1 kamen nicht rechtzeitig, daher bleibt am Ende eine Lücke.</translation>
    </message>
    <message>
        <source>%1 sent no samples during the recording. %2</source>
        <translation>%1 hat während der Aufzeichnung keine Messwerte gesendet. %2</translation>
    </message>
    <message>
        <source>%1 feeds no headline. If it is the whole machine&apos;s, give it &quot;role&quot;: &quot;input-power&quot;.</source>
        <translation>%1 geht in keine Kennzahl ein. Gilt es für den ganzen Rechner, geben Sie ihm &quot;role&quot;: &quot;input-power&quot;.</translation>
    </message>
    <message>
        <source>%1 is lost, and is a gap until it is back. %2</source>
        <translation>%1 ist verloren und bleibt eine Lücke, bis die Verbindung wieder steht. %2</translation>
    </message>
</context>
<context>
    <name>countertop::Merger</name>
    <message>
        <source>The files lie more than ten years apart; check their dates, or give --offset.</source>
        <translation>Die Dateien liegen mehr als zehn Jahre auseinander; prüfen Sie ihre Datumsangaben oder geben Sie --offset an.</translation>
    </message>
    <message>
        <source>%1 has no clock, so it ends when its file was last written; --offset moves it.</source>
        <translation>%1 enthält keine Uhrzeit und endet daher mit der letzten Änderung der Datei; --offset verschiebt das Log.</translation>
    </message>
    <message>
        <source>%1 has no clock, so it begins together with %2; --offset moves it.</source>
        <translation>%1 enthält keine Uhrzeit und beginnt daher zusammen mit %2; --offset verschiebt das Log.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 overlaps no other file. If they are of one run, their clocks differ; --offset moves it.</source>
        <translation>%1 überschneidet sich mit keiner anderen Datei. Stammen sie aus einem Lauf, weichen ihre Uhren ab; --offset verschiebt die Datei.</translation>
    </message>
    <message>
        <source>%1 adds nothing to %2, which an earlier file gives; its own columns are kept.</source>
        <translation>%1 trägt nichts zu %2 bei, da eine frühere Datei dies liefert; die eigenen Spalten bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1 and another file both have frames at one time. If they are different runs, compare them instead.</source>
        <translation>%1 und eine andere Datei haben beide zur selben Zeit Bilder. Sind es verschiedene Läufe, vergleichen Sie sie stattdessen.</translation>
    </message>
    <message>
        <source>%1 is taken to have the boot clock of %2, as &quot;perf record -k boottime&quot; gives it; --offset moves it.</source>
        <translation>Für %1 wird die Boot-Uhr von %2 angenommen, wie „perf record -k boottime“ sie liefert; --offset verschiebt die Datei.</translation>
    </message>
    <message>
        <source>The stacks of %1 are left out, since counts cannot be added to times; open it alone.</source>
        <translation>Die Stacks von %1 sind weggelassen, da sich Anzahlen nicht zu Zeiten addieren lassen; öffnen Sie die Datei allein.</translation>
    </message>
    <message>
        <source>The stacks of %1 are left out, since they are another machine&apos;s; open it alone.</source>
        <translation>Die Stacks von %1 fehlen, da sie von einem anderen Rechner stammen; öffnen Sie die Datei allein.</translation>
    </message>
    <message>
        <source>The stacks of %1 are left out where an earlier file has some; open it alone to see them.</source>
        <translation>Die Stacks von %1 fehlen, wo eine frühere Datei welche hat; öffnen Sie die Datei allein, um sie zu sehen.</translation>
    </message>
</context>
<context>
    <name>countertop::MeterDialog</name>
    <message>
        <source>Add a Meter</source>
        <translation>Messgerät hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Meter</source>
        <translation>&amp;Messgerät</translation>
    </message>
    <message>
        <source>A&amp;ddress</source>
        <translation>A&amp;dresse</translation>
    </message>
    <message>
        <source>Waiting for a reading…</source>
        <translation>Warten auf einen Messwert…</translation>
    </message>
    <message>
        <source>Its watts will count for %1. To measure another machine, start Countertop with --connect, which makes that the first.</source>
        <translation>Seine Watt zählen für %1. Um einen anderen Rechner zu messen, starten Sie Countertop mit --connect; dann ist dieser der erste.</translation>
    </message>
</context>
<context>
    <name>countertop::MeterSpec</name>
    <message>
        <source>Shelly plug</source>
        <translation>Shelly-Steckdose</translation>
    </message>
    <message>
        <source>For a second socket, add ,channel=1. A password comes from ~/.netrc.</source>
        <translation>Für eine zweite Dose ,channel=1 anhängen. Ein Passwort kommt aus ~/.netrc.</translation>
    </message>
    <message>
        <source>Tasmota plug</source>
        <translation>Tasmota-Steckdose</translation>
    </message>
    <message>
        <source>Server&apos;s controller (Redfish)</source>
        <translation>Controller eines Servers (Redfish)</translation>
    </message>
    <message>
        <source>The login comes from ~/.netrc. If it has signed its own certificate, the test tells what to add.</source>
        <translation>Die Anmeldung kommt aus ~/.netrc. Bei einem selbst signierten Zertifikat sagt der Test, was anzuhängen ist.</translation>
    </message>
    <message>
        <source>UPS or PDU (NUT)</source>
        <translation>USV oder PDU (NUT)</translation>
    </message>
    <message>
        <source>It has to report watts. For one outlet, add ,outlet=1.</source>
        <translation>Sie muss Watt melden. Für einen einzelnen Ausgang ,outlet=1 anhängen.</translation>
    </message>
    <message>
        <source>Power Profiler Kit II</source>
        <translation>Power Profiler Kit II</translation>
    </message>
    <message>
        <source>For watts, add ,volts=3.3. Only ,supply makes it power the device. ,d0=radio makes spans of a pin.</source>
        <translation>Für Watt ,volts=3.3 anhängen. Nur mit ,supply versorgt es das Gerät. ,d0=radio macht aus einem Pin Spannen.</translation>
    </message>
    <message>
        <source>ODROID SmartPower 3</source>
        <translation>ODROID SmartPower 3</translation>
    </message>
    <message>
        <source>Turn its logging on first. For one output alone, add ,channel=0.</source>
        <translation>Schalten Sie zuerst das Logging ein. Für nur einen Ausgang ,channel=0 anhängen.</translation>
    </message>
    <message>
        <source>Bench supply (SCPI)</source>
        <translation>Labornetzteil (SCPI)</translation>
    </message>
    <message>
        <source>It is only asked for voltage and current. For one of several outputs, add ,channel=1.</source>
        <translation>Es wird nur nach Spannung und Strom gefragt. Für einen von mehreren Ausgängen ,channel=1 anhängen.</translation>
    </message>
    <message>
        <source>Any meter of sigrok-cli</source>
        <translation>Jedes Messgerät von sigrok-cli</translation>
    </message>
    <message>
        <source>Give what sigrok-cli takes after -d. For watts from a current alone, add ,volts=5.</source>
        <translation>Geben Sie an, was bei sigrok-cli nach -d steht. Für Watt allein aus einem Strom ,volts=5 anhängen.</translation>
    </message>
    <message>
        <source>Serial console, as marks</source>
        <translation>Serielle Konsole, als Marker</translation>
    </message>
    <message>
        <source>Each line becomes a mark. For another speed than 115200, add ,baud=9600.</source>
        <translation>Jede Zeile wird zu einem Marker. Für eine andere Rate als 115200 ,baud=9600 anhängen.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Any shell command that prints the stream.</source>
        <translation>Jeder Shell-Befehl, der den Datenstrom ausgibt.</translation>
    </message>
    <message>
        <source>That is no meter; write it like shelly:HOST or script:CMD. The kinds are: %1.</source>
        <translation>Das ist kein Messgerät; schreiben Sie etwa shelly:HOST oder script:CMD. Es gibt: %1.</translation>
    </message>
    <message>
        <source>The kit works from 0.8 to 5 V; give the device&apos;s voltage, such as volts=1.8.</source>
        <translation>Das Kit arbeitet von 0,8 bis 5 V; geben Sie die Spannung des Geräts an, etwa volts=1.8.</translation>
    </message>
    <message>
        <source>Only https has a certificate to pin; change the address, or leave the pin out.</source>
        <translation>Nur https hat ein Zertifikat; ändern Sie die Adresse oder lassen Sie pin weg.</translation>
    </message>
    <message>
        <source>A login does not belong in a meter&apos;s address, where others can see it; put it into ~/.netrc.</source>
        <translation>Eine Anmeldung gehört nicht in die Adresse, wo andere sie sehen können; tragen Sie sie in ~/.netrc ein.</translation>
    </message>
    <message>
        <source>That is no address of this meter; write it like %1:%2.</source>
        <translation>Das ist keine Adresse dieses Messgeräts; schreiben Sie sie wie %1:%2.</translation>
    </message>
    <message>
        <source>%1 takes only these options, each once: %2.</source>
        <translation>%1 kennt nur diese Optionen, jede einmal: %2.</translation>
    </message>
    <message>
        <source>Write that option like %1.</source>
        <translation>Schreiben Sie diese Option wie %1.</translation>
    </message>
    <message>
        <source>LibreHardwareMonitor</source>
        <translation>LibreHardwareMonitor</translation>
    </message>
    <message>
        <source>Run its web server first. By default, anyone on the network can set fans through that.</source>
        <translation>Starten Sie zuerst seinen Webserver. In der Voreinstellung kann darüber jeder im Netz die Lüfter einstellen.</translation>
    </message>
    <message>
        <source>%1 takes no options.</source>
        <translation>%1 kennt keine Optionen.</translation>
    </message>
</context>
<context>
    <name>countertop::MeterTrial</name>
    <message>
        <source>It has ended without a reading.</source>
        <translation>Es hat ohne Messwert geendet.</translation>
    </message>
    <message>
        <source>It has given no reading in half a minute.</source>
        <translation>Es hat in einer halben Minute keinen Messwert geliefert.</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>Es misst %1.</translation>
    </message>
    <message>
        <source>It is connected.</source>
        <translation>Es ist verbunden.</translation>
    </message>
</context>
<context>
    <name>countertop::Navigation</name>
    <message>
        <source>Plots</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
</context>
<context>
    <name>countertop::NinjaReader</name>
    <message>
        <source>%1 has version %2, and only 5 to 7 are read; build with Ninja 1.9 to 1.13.</source>
        <translation>%1 hat Version %2, und nur 5 bis 7 werden gelesen; bauen Sie mit Ninja 1.9 bis 1.13.</translation>
    </message>
    <message>
        <source>%1 has more than 20 million steps; shorten it with &apos;ninja -t recompact&apos;.</source>
        <translation>%1 hat über 20 Millionen Schritte; kürzen Sie es mit &apos;ninja -t recompact&apos;.</translation>
    </message>
    <message>
        <source>The log&apos;s other builds are left out. Open it with a recording to get those of that time.</source>
        <translation>Die anderen Builds des Logs werden ausgelassen. Öffnen Sie es mit einer Aufnahme, um die aus deren Zeit zu erhalten.</translation>
    </message>
</context>
<context>
    <name>countertop::NotesTab</name>
    <message>
        <source>Notes on this session</source>
        <translation>Notizen zu dieser Sitzung</translation>
    </message>
    <message>
        <source>What was measured, on which build, and why? Notes stay with the session.</source>
        <translation>Was wurde gemessen, mit welchem Build und warum? Notizen bleiben bei der Sitzung.</translation>
    </message>
</context>
<context>
    <name>countertop::NvidiaQuery</name>
    <message>
        <source>Without an index or exact times, rows of like GPUs cannot be told apart; add index to --query-gpu if the machine has several.</source>
        <translation>Ohne Index oder genaue Zeiten lassen sich Zeilen gleicher GPUs nicht unterscheiden; ergänzen Sie index in --query-gpu, wenn der Rechner mehrere hat.</translation>
    </message>
    <message>
        <source>The log has no index, so its rows were taken for those of %1 GPUs in turn.</source>
        <translation>Das Log hat keinen Index, daher wurden seine Zeilen reihum %1 GPUs zugeordnet.</translation>
    </message>
</context>
<context>
    <name>countertop::OtherLoad</name>
    <message>
        <source>CPU time of other programs</source>
        <translation>CPU-Zeit anderer Programme</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 CPUs</translation>
    </message>
    <message>
        <source>%1 CPUs (above all %2)</source>
        <translation>%1 CPUs (vor allem %2)</translation>
    </message>
    <message>
        <source>Other programs kept %1 busy during %2, and %3 during %4, so the machine&apos;s counters get no verdict. Stop them and measure again, or give all commands to one &apos;countertop run&apos;.</source>
        <translation>Andere Programme lasteten während %2 %1 aus und während %4 %3, daher erhalten die Zähler des Rechners kein Urteil. Beenden Sie sie und messen Sie erneut, oder übergeben Sie alle Befehle einem &apos;countertop run&apos;.</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>Speicherspitze</translation>
    </message>
</context>
<context>
    <name>countertop::OutputOptions</name>
    <message>
        <source>%1 is the session that is being read; choose another name for the output.</source>
        <translation>%1 ist die Sitzung, die gerade gelesen wird; wählen Sie für die Ausgabe einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>countertop::OverviewStrip</name>
    <message>
        <source>Overview of the whole session</source>
        <translation>Übersicht der ganzen Sitzung</translation>
    </message>
    <message>
        <source>In view: %1 from %2, of %3</source>
        <translation>Sichtbar: %1 ab %2, von %3</translation>
    </message>
</context>
<context>
    <name>countertop::OwnCostLabel</name>
    <message>
        <source>Countertop&apos;s own CPU time in the last two seconds, without that of its agents and of the display server. A minimised window costs far less.</source>
        <translation>Countertops eigene CPU-Zeit in den letzten zwei Sekunden, ohne die seiner Agenten und des Anzeigeservers. Ein minimiertes Fenster kostet weit weniger.</translation>
    </message>
    <message>
        <source>A missed tick makes a sample longer, and totals stay right. Lost samples are gaps.</source>
        <translation>Eine verpasste Abtastung verlängert einen Messwert, und die Summen bleiben richtig. Verlorene Messwerte sind Lücken.</translation>
    </message>
    <message>
        <source>Countertop uses %1 of a core</source>
        <translation>Countertop braucht %1 eines Kerns</translation>
    </message>
    <message>
        <source>Missed ticks: %1</source>
        <translation>Verpasste Abtastungen: %1</translation>
    </message>
    <message>
        <source>Lost samples: %1</source>
        <translation>Verlorene Messwerte: %1</translation>
    </message>
</context>
<context>
    <name>countertop::PairView</name>
    <message>
        <source>Width of the table</source>
        <translation>Breite der Tabelle</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>Session A</source>
        <translation>Sitzung A</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>Session B</source>
        <translation>Sitzung B</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>&amp;Tauschen</translation>
    </message>
    <message>
        <source>Cop&amp;y as Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>A&amp;lign A&apos;s</source>
        <translation>A&amp;usrichten: A bei</translation>
    </message>
    <message>
        <source>Where A is aligned</source>
        <translation>Ausrichtungspunkt von A</translation>
    </message>
    <message>
        <source>with B&apos;s</source>
        <translation>B bei</translation>
    </message>
    <message>
        <source>Where B is aligned</source>
        <translation>Ausrichtungspunkt von B</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>There is no comparison to report; choose two sessions that have a counter in common.</source>
        <translation>Es gibt keinen Vergleich für einen Bericht; wählen Sie zwei Sitzungen mit einem gemeinsamen Zähler.</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
    <message>
        <source>Kinds of picture</source>
        <translation>Arten des Bildes</translation>
    </message>
</context>
<context>
    <name>countertop::PendingFile</name>
    <message>
        <source>The output&apos;s name is empty; give a file name.</source>
        <translation>Der Name der Ausgabe ist leer; geben Sie einen Dateinamen an.</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist; create it, or choose another.</source>
        <translation>%1 kann nicht geschrieben werden: Der Ordner existiert nicht; legen Sie ihn an oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder or a device; give a file name.</source>
        <translation>%1 kann nicht geschrieben werden: Es ist ein Ordner oder ein Gerät; geben Sie einen Dateinamen an.</translation>
    </message>
    <message>
        <source>%1 already exists; choose another name, or add --force to replace it.</source>
        <translation>%1 existiert bereits; wählen Sie einen anderen Namen oder ergänzen Sie --force, um die Datei zu ersetzen.</translation>
    </message>
    <message>
        <source>Cannot replace %1: it is read-only; choose another name.</source>
        <translation>%1 kann nicht ersetzt werden: Die Datei ist schreibgeschützt; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2; choose another place.</source>
        <translation>%1 kann nicht geschrieben werden: %2; wählen Sie einen anderen Speicherort.</translation>
    </message>
    <message>
        <source>%1 is being recorded to, or is open in a window; choose another name.</source>
        <translation>In %1 wird gerade aufgezeichnet, oder die Datei ist in einem Fenster geöffnet; wählen Sie einen anderen Namen.</translation>
    </message>
</context>
<context>
    <name>countertop::PerfScriptReader</name>
    <message>
        <source>%1 has samples of %2, which tell nothing of time; record with &quot;perf record -g -e cpu-clock&quot;.</source>
        <translation>%1 hat Stichproben von %2, die nichts über Zeit sagen; zeichnen Sie mit „perf record -g -e cpu-clock“ auf.</translation>
    </message>
    <message>
        <source>Only %1 is read; these are left out: %2.</source>
        <translation>Nur %1 wird gelesen; weggelassen sind: %2.</translation>
    </message>
    <message>
        <source>Samples of idle CPUs, which are left out: %1.</source>
        <translation>Stichproben ruhender CPUs, die weggelassen sind: %1.</translation>
    </message>
    <message>
        <source>No thread of %1 is busy for long enough to tell its samples&apos; time; record with -e cpu-clock.</source>
        <translation>Kein Thread in %1 arbeitet lange genug, um die Zeit der Stichproben zu bestimmen; zeichnen Sie mit -e cpu-clock auf.</translation>
    </message>
</context>
<context>
    <name>countertop::PerfStatParser</name>
    <message>
        <source>The ratios that perf works out itself were left out; --derive computes them.</source>
        <translation>Die von perf selbst errechneten Quotienten wurden ausgelassen; --derive berechnet sie.</translation>
    </message>
    <message>
        <source>The unit “%1” is unknown, and was taken for a count; name another with --unit.</source>
        <translation>Die Einheit „%1“ ist unbekannt und wurde als Anzahl gewertet; geben Sie mit --unit eine andere an.</translation>
    </message>
</context>
<context>
    <name>countertop::Phrase</name>
    <message>
        <source>System power</source>
        <translation>Systemleistung</translation>
    </message>
    <message>
        <source>What the whole machine draws. Measured by %1.</source>
        <translation>Was der ganze Rechner aufnimmt. Gemessen von %1.</translation>
    </message>
    <message>
        <source>CPU power</source>
        <translation>CPU-Leistung</translation>
    </message>
    <message>
        <source>What the processors draw, an integrated GPU included. Made of %1.</source>
        <translation>Was die Prozessoren aufnehmen, samt integrierter GPU. Gebildet aus %1.</translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation>GPU-Leistung</translation>
    </message>
    <message>
        <source>Memory power</source>
        <translation>Speicherleistung</translation>
    </message>
    <message>
        <source>What main memory draws. Made of %1.</source>
        <translation>Was der Arbeitsspeicher aufnimmt. Gebildet aus %1.</translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation>GPU-Last</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation>CPU-Last</translation>
    </message>
    <message>
        <source>The share of time that the online CPUs were busy; 100 % is all of them.</source>
        <translation>Der Zeitanteil, in dem die aktiven CPUs beschäftigt waren; 100 % heißt alle.</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>CPU %1</source>
        <translation>CPU %1</translation>
    </message>
    <message>
        <source>The share of time that logical CPU %1 was busy.</source>
        <translation>Der Zeitanteil, in dem die logische CPU %1 beschäftigt war.</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU-Kerne</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>Messstellen</translation>
    </message>
    <message>
        <source>CPU events</source>
        <translation>CPU-Ereignisse</translation>
    </message>
    <message>
        <source>Simulated machine</source>
        <translation>Simulierter Rechner</translation>
    </message>
    <message>
        <source>Simulated: this figure is made up, and no hardware is read.</source>
        <translation>Simuliert: Dieser Wert ist erfunden, es wird keine Hardware gelesen.</translation>
    </message>
    <message>
        <source>Wall socket</source>
        <translation>Steckdose</translation>
    </message>
    <message>
        <source>CPU package</source>
        <translation>CPU-Package</translation>
    </message>
    <message>
        <source>Graphics board</source>
        <translation>Grafikkarte</translation>
    </message>
    <message>
        <source>Memory modules</source>
        <translation>Speichermodule</translation>
    </message>
    <message>
        <source>Graphics engine</source>
        <translation>Grafik-Engine</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instruktionen</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>Cache-Misses</translation>
    </message>
    <message>
        <source>Context switches</source>
        <translation>Kontextwechsel</translation>
    </message>
    <message>
        <source>Page faults</source>
        <translation>Seitenfehler</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>Speicher belegt</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>This machine shows no GPU.</source>
        <translation>Dieser Rechner meldet keine GPU.</translation>
    </message>
    <message>
        <source>If it has one, check that its driver is loaded and that /sys/class/drm lists a card.</source>
        <translation>Falls er eine hat, prüfen Sie, ob ihr Treiber geladen ist und /sys/class/drm eine Karte aufführt.</translation>
    </message>
    <message>
        <source>%1 does not hold the figures that Linux puts there.</source>
        <translation>%1 enthält nicht die Werte, die Linux dort ablegt.</translation>
    </message>
    <message>
        <source>Check that it is the kernel&apos;s own file, or a whole copy of it.</source>
        <translation>Prüfen Sie, ob es die Datei des Kernels oder eine vollständige Kopie davon ist.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Give your user read access to it.</source>
        <translation>Geben Sie Ihrem Benutzer Leserechte dafür.</translation>
    </message>
    <message>
        <source>Check that /proc and /sys are mounted, or that the folder given to --sysroot has it.</source>
        <translation>Prüfen Sie, ob /proc und /sys eingehängt sind oder ob der bei --sysroot angegebene Ordner die Datei enthält.</translation>
    </message>
    <message>
        <source>Software events</source>
        <translation>Software-Ereignisse</translation>
    </message>
    <message>
        <source>Hardware events</source>
        <translation>Hardware-Ereignisse</translation>
    </message>
    <message>
        <source>Perf events come from the running kernel, not from a folder.</source>
        <translation>perf-Ereignisse kommen vom laufenden Kernel, nicht aus einem Ordner.</translation>
    </message>
    <message>
        <source>Leave out --sysroot to count this machine&apos;s events.</source>
        <translation>Lassen Sie --sysroot weg, um die Ereignisse dieses Rechners zu zählen.</translation>
    </message>
    <message>
        <source>Perf events are closed to this user: kernel.perf_event_paranoid is %1.</source>
        <translation>perf-Ereignisse sind für diesen Benutzer gesperrt: kernel.perf_event_paranoid ist %1.</translation>
    </message>
    <message>
        <source>Run &quot;sudo sysctl kernel.perf_event_paranoid=0&quot;. It lasts until the next boot, and lets every local user count the whole machine&apos;s events.</source>
        <translation>Führen Sie „sudo sysctl kernel.perf_event_paranoid=0“ aus. Das gilt bis zum Neustart und erlaubt jedem lokalen Benutzer, die Ereignisse des ganzen Rechners zu zählen.</translation>
    </message>
    <message>
        <source>A security policy forbids perf events here.</source>
        <translation>Eine Sicherheitsrichtlinie verbietet hier perf-Ereignisse.</translation>
    </message>
    <message>
        <source>In a container, add the capability CAP_PERFMON and allow perf_event_open.</source>
        <translation>Fügen Sie in einem Container die Capability CAP_PERFMON hinzu und erlauben Sie perf_event_open.</translation>
    </message>
    <message>
        <source>The kernel shows no hardware event counters.</source>
        <translation>Der Kernel meldet keine Zähler für Hardware-Ereignisse.</translation>
    </message>
    <message>
        <source>In a virtual machine, turn on its virtual PMU. Software events work without one.</source>
        <translation>Schalten Sie in einer virtuellen Maschine die virtuelle PMU ein. Software-Ereignisse funktionieren auch ohne sie.</translation>
    </message>
    <message>
        <source>Perf events cannot be opened: %1.</source>
        <translation>perf-Ereignisse können nicht geöffnet werden: %1.</translation>
    </message>
    <message>
        <source>They need a kernel with CONFIG_PERF_EVENTS, and /proc mounted.</source>
        <translation>Sie erfordern einen Kernel mit CONFIG_PERF_EVENTS und ein eingehängtes /proc.</translation>
    </message>
    <message>
        <source>Accesses to memory that the kernel first had to map.</source>
        <translation>Zugriffe auf Speicher, den der Kernel erst einblenden musste.</translation>
    </message>
    <message>
        <source>Minor page faults</source>
        <translation>Leichte Seitenfehler</translation>
    </message>
    <message>
        <source>Page faults that needed no disk.</source>
        <translation>Seitenfehler ohne Datenträgerzugriff.</translation>
    </message>
    <message>
        <source>Major page faults</source>
        <translation>Schwere Seitenfehler</translation>
    </message>
    <message>
        <source>Page faults that had to wait for a disk.</source>
        <translation>Seitenfehler, die auf einen Datenträger warten mussten.</translation>
    </message>
    <message>
        <source>CPU migrations</source>
        <translation>CPU-Migrationen</translation>
    </message>
    <message>
        <source>Moves of a task to another CPU.</source>
        <translation>Verlagerungen eines Tasks auf eine andere CPU.</translation>
    </message>
    <message>
        <source>Alignment faults</source>
        <translation>Ausrichtungsfehler</translation>
    </message>
    <message>
        <source>Unaligned accesses that the kernel had to fix; x86 has none.</source>
        <translation>Nicht ausgerichtete Zugriffe, die der Kernel korrigieren musste; auf x86 gibt es keine.</translation>
    </message>
    <message>
        <source>Emulation faults</source>
        <translation>Emulationsfehler</translation>
    </message>
    <message>
        <source>Instructions that the kernel had to emulate.</source>
        <translation>Instruktionen, die der Kernel emulieren musste.</translation>
    </message>
    <message>
        <source>Reference cycles</source>
        <translation>Referenzzyklen</translation>
    </message>
    <message>
        <source>Cycles at a fixed rate, whatever the clock speed.</source>
        <translation>Zyklen mit fester Rate, unabhängig vom Takt.</translation>
    </message>
    <message>
        <source>Bus cycles</source>
        <translation>Buszyklen</translation>
    </message>
    <message>
        <source>Cycles of the bus clock.</source>
        <translation>Zyklen des Bustakts.</translation>
    </message>
    <message>
        <source>Cache references</source>
        <translation>Cache-Zugriffe</translation>
    </message>
    <message>
        <source>Accesses to a cache, on most CPUs the last level.</source>
        <translation>Zugriffe auf einen Cache, bei den meisten CPUs auf den Last-Level-Cache.</translation>
    </message>
    <message>
        <source>Cache references that missed.</source>
        <translation>Cache-Zugriffe ohne Treffer.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Sprünge</translation>
    </message>
    <message>
        <source>Branch instructions retired.</source>
        <translation>Abgeschlossene Sprunginstruktionen.</translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation>Sprung-Fehlvorhersagen</translation>
    </message>
    <message>
        <source>Branches that were mispredicted.</source>
        <translation>Falsch vorhergesagte Sprünge.</translation>
    </message>
    <message>
        <source>Front-end stalls</source>
        <translation>Frontend-Stalls</translation>
    </message>
    <message>
        <source>Cycles in which no instruction was issued.</source>
        <translation>Zyklen, in denen keine Instruktion ausgegeben wurde.</translation>
    </message>
    <message>
        <source>Back-end stalls</source>
        <translation>Backend-Stalls</translation>
    </message>
    <message>
        <source>Cycles in which no instruction was retired.</source>
        <translation>Zyklen, in denen keine Instruktion abgeschlossen wurde.</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Disk read</source>
        <translation>Datenträger gelesen</translation>
    </message>
    <message>
        <source>Bytes read from all physical disks.</source>
        <translation>Von allen physischen Datenträgern gelesene Bytes.</translation>
    </message>
    <message>
        <source>Disk write</source>
        <translation>Datenträger geschrieben</translation>
    </message>
    <message>
        <source>Bytes written to all physical disks.</source>
        <translation>Auf alle physischen Datenträger geschriebene Bytes.</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 gelesen</translation>
    </message>
    <message>
        <source>Bytes read from %1.</source>
        <translation>Von %1 gelesene Bytes.</translation>
    </message>
    <message>
        <source>%1 write</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Bytes written to %1.</source>
        <translation>Auf %1 geschriebene Bytes.</translation>
    </message>
    <message>
        <source>Kernel events</source>
        <translation>Kernel-Ereignisse</translation>
    </message>
    <message>
        <source>Switches from one task to another on all CPUs, from /proc/stat.</source>
        <translation>Wechsel von einem Task zum anderen auf allen CPUs, aus /proc/stat.</translation>
    </message>
    <message>
        <source>Minor and major page faults, from /proc/vmstat. It includes those that the kernel takes on a program&apos;s behalf, which perf events leave out.</source>
        <translation>Leichte und schwere Seitenfehler, aus /proc/vmstat. Enthält auch die, die der Kernel für ein Programm auslöst und die perf-Ereignisse auslassen.</translation>
    </message>
    <message>
        <source>Page faults that had to wait for a disk, from /proc/vmstat.</source>
        <translation>Seitenfehler, die auf einen Datenträger warten mussten, aus /proc/vmstat.</translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>Interrupts</translation>
    </message>
    <message>
        <source>Hardware interrupts on all CPUs, from /proc/stat.</source>
        <translation>Hardware-Interrupts auf allen CPUs, aus /proc/stat.</translation>
    </message>
    <message>
        <source>Soft interrupts</source>
        <translation>Soft-Interrupts</translation>
    </message>
    <message>
        <source>Deferred work such as timers and network packets, from /proc/stat.</source>
        <translation>Aufgeschobene Arbeit wie Timer und Netzwerkpakete, aus /proc/stat.</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Forks</translation>
    </message>
    <message>
        <source>Processes and threads started, from /proc/stat.</source>
        <translation>Gestartete Prozesse und Threads, aus /proc/stat.</translation>
    </message>
    <message>
        <source>All memory less what is available; caches that can be dropped do not count.</source>
        <translation>Der gesamte Speicher abzüglich des verfügbaren; verwerfbare Caches zählen nicht mit.</translation>
    </message>
    <message>
        <source>Memory available</source>
        <translation>Speicher verfügbar</translation>
    </message>
    <message>
        <source>The kernel&apos;s estimate of what programs could still take without swapping.</source>
        <translation>Die Schätzung des Kernels, wie viel Programme noch ohne Auslagern belegen könnten.</translation>
    </message>
    <message>
        <source>Page cache</source>
        <translation>Seitencache</translation>
    </message>
    <message>
        <source>Files held in memory, tmpfs and shared memory included.</source>
        <translation>Im Speicher gehaltene Dateien, samt tmpfs und gemeinsamem Speicher.</translation>
    </message>
    <message>
        <source>Dirty pages</source>
        <translation>Geänderte Seiten</translation>
    </message>
    <message>
        <source>Data that waits to be written to disk.</source>
        <translation>Daten, die noch auf den Datenträger geschrieben werden müssen.</translation>
    </message>
    <message>
        <source>Swap used</source>
        <translation>Swap belegt</translation>
    </message>
    <message>
        <source>Swap space in use.</source>
        <translation>Belegter Auslagerungsspeicher.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Network received</source>
        <translation>Netzwerk empfangen</translation>
    </message>
    <message>
        <source>Bytes received by all physical interfaces.</source>
        <translation>Von allen physischen Schnittstellen empfangene Bytes.</translation>
    </message>
    <message>
        <source>Network sent</source>
        <translation>Netzwerk gesendet</translation>
    </message>
    <message>
        <source>Bytes sent by all physical interfaces.</source>
        <translation>Von allen physischen Schnittstellen gesendete Bytes.</translation>
    </message>
    <message>
        <source>%1 received</source>
        <translation>%1 empfangen</translation>
    </message>
    <message>
        <source>Bytes received by %1.</source>
        <translation>Über %1 empfangene Bytes.</translation>
    </message>
    <message>
        <source>%1 sent</source>
        <translation>%1 gesendet</translation>
    </message>
    <message>
        <source>Bytes sent by %1.</source>
        <translation>Über %1 gesendete Bytes.</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Engpässe (PSI)</translation>
    </message>
    <message>
        <source>Waiting for a CPU</source>
        <translation>Warten auf CPU</translation>
    </message>
    <message>
        <source>The share of time that some task was ready to run but had no CPU.</source>
        <translation>Der Zeitanteil, in dem mindestens ein Task lauffähig war, aber keine CPU hatte.</translation>
    </message>
    <message>
        <source>Waiting for memory</source>
        <translation>Warten auf Speicher</translation>
    </message>
    <message>
        <source>The share of time that some task was stalled on memory.</source>
        <translation>Der Zeitanteil, in dem mindestens ein Task auf Speicher wartete.</translation>
    </message>
    <message>
        <source>All waiting for memory</source>
        <translation>Alle warten auf Speicher</translation>
    </message>
    <message>
        <source>The share of time that every active task was stalled on memory.</source>
        <translation>Der Zeitanteil, in dem alle aktiven Tasks auf Speicher warteten.</translation>
    </message>
    <message>
        <source>Waiting for I/O</source>
        <translation>Warten auf E/A</translation>
    </message>
    <message>
        <source>The share of time that some task was stalled on I/O.</source>
        <translation>Der Zeitanteil, in dem mindestens ein Task auf E/A wartete.</translation>
    </message>
    <message>
        <source>All waiting for I/O</source>
        <translation>Alle warten auf E/A</translation>
    </message>
    <message>
        <source>The share of time that every active task was stalled on I/O.</source>
        <translation>Der Zeitanteil, in dem alle aktiven Tasks auf E/A warteten.</translation>
    </message>
    <message>
        <source>This kernel does not report stalls in /proc/pressure.</source>
        <translation>Dieser Kernel meldet keine Wartezeiten in /proc/pressure.</translation>
    </message>
    <message>
        <source>It needs Linux 4.20 or later with CONFIG_PSI, and on some systems psi=1 on the kernel&apos;s command line.</source>
        <translation>Das erfordert Linux 4.20 oder neuer mit CONFIG_PSI und auf manchen Systemen psi=1 in der Kernel-Befehlszeile.</translation>
    </message>
    <message>
        <source>RAPL energy</source>
        <translation>RAPL-Energie</translation>
    </message>
    <message>
        <source>This machine shows no RAPL energy counters.</source>
        <translation>Dieser Rechner meldet keine RAPL-Energiezähler.</translation>
    </message>
    <message>
        <source>Virtual machines and Arm processors have none. On an Intel or AMD machine, run &quot;sudo modprobe intel_rapl_msr&quot;.</source>
        <translation>Virtuelle Maschinen und Arm-Prozessoren haben keine. Führen Sie auf einem Intel- oder AMD-Rechner „sudo modprobe intel_rapl_msr“ aus.</translation>
    </message>
    <message>
        <source>RAPL energy is readable by root only.</source>
        <translation>Die RAPL-Energie ist nur für root lesbar.</translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r /sys/class/powercap/intel-rapl*/energy_uj&quot;. It lasts until the next boot, and lets every local user watch the processor&apos;s power.</source>
        <translation>Führen Sie „sudo chmod a+r /sys/class/powercap/intel-rapl*/energy_uj“ aus. Das gilt bis zum Neustart und erlaubt jedem lokalen Benutzer, die Leistungsaufnahme des Prozessors zu beobachten.</translation>
    </message>
    <message>
        <source>The platform zone. It reads less than the processor here, so it is not the system&apos;s power.</source>
        <translation>Die Plattformzone. Sie zeigt hier weniger an als der Prozessor und ist daher nicht die Systemleistung.</translation>
    </message>
    <message>
        <source>Package %1</source>
        <translation>Package %1</translation>
    </message>
    <message>
        <source>A whole processor: cores, caches and any integrated GPU, but not memory.</source>
        <translation>Ein ganzer Prozessor: Kerne, Caches und gegebenenfalls die integrierte GPU, aber nicht der Speicher.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Platform (%1)</source>
        <translation>Plattform (%1)</translation>
    </message>
    <message>
        <source>The platform, as far as its maker wired it to the processor&apos;s meter.</source>
        <translation>Die Plattform, soweit ihr Hersteller sie an die Messstelle des Prozessors angeschlossen hat.</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>Zone %1</translation>
    </message>
    <message>
        <source>A RAPL zone of unknown extent. It is part of no total.</source>
        <translation>Eine RAPL-Zone unbekannten Umfangs. Sie geht in keine Summe ein.</translation>
    </message>
    <message>
        <source>Package %1, one core</source>
        <translation>Package %1, ein Kern</translation>
    </message>
    <message>
        <source>A single core of the package; on AMD this zone is not all of them.</source>
        <translation>Ein einzelner Kern des Packages; bei AMD umfasst diese Zone nicht alle.</translation>
    </message>
    <message>
        <source>Package %1 cores</source>
        <translation>Package %1 Kerne</translation>
    </message>
    <message>
        <source>All cores of the package.</source>
        <translation>Alle Kerne des Packages.</translation>
    </message>
    <message>
        <source>Package %1 graphics</source>
        <translation>Package %1 Grafik</translation>
    </message>
    <message>
        <source>The integrated GPU, which is part of the package.</source>
        <translation>Die integrierte GPU, die Teil des Packages ist.</translation>
    </message>
    <message>
        <source>Package %1 memory</source>
        <translation>Package %1 Speicher</translation>
    </message>
    <message>
        <source>The memory attached to the package. It is not part of the package&apos;s figure.</source>
        <translation>Der an das Package angeschlossene Speicher. Er ist im Wert des Packages nicht enthalten.</translation>
    </message>
    <message>
        <source>Package %1 %2</source>
        <translation>Package %1 %2</translation>
    </message>
    <message>
        <source>What the integrated GPU draws. It lies inside CPU power. Made of %1.</source>
        <translation>Was die integrierte GPU aufnimmt. In der CPU-Leistung enthalten. Gebildet aus %1.</translation>
    </message>
    <message>
        <source>What the whole machine draws from its batteries; unknown on mains. Measured by %1.</source>
        <translation>Was der ganze Rechner seinen Akkus entnimmt; im Netzbetrieb unbekannt. Gemessen von %1.</translation>
    </message>
    <message>
        <source>CPU clocks</source>
        <translation>CPU-Takte</translation>
    </message>
    <message>
        <source>Mean CPU clock</source>
        <translation>Mittlerer CPU-Takt</translation>
    </message>
    <message>
        <source>The mean clock of the online CPUs, busy or idle.</source>
        <translation>Der mittlere Takt der aktiven CPUs, ob beschäftigt oder im Leerlauf.</translation>
    </message>
    <message>
        <source>The clock of these CPUs: %1. On x86 it is measured over the last tick; elsewhere it is usually what the kernel asked for.</source>
        <translation>Der Takt dieser CPUs: %1. Auf x86 wird er über den letzten Tick gemessen; sonst ist es meist der vom Kernel angeforderte.</translation>
    </message>
    <message>
        <source>The kernel does not manage this machine&apos;s CPU clocks.</source>
        <translation>Der Kernel verwaltet die CPU-Takte dieses Rechners nicht.</translation>
    </message>
    <message>
        <source>Virtual machines leave that to their host. Elsewhere, check that a cpufreq driver is loaded.</source>
        <translation>Virtuelle Maschinen überlassen das ihrem Host. Prüfen Sie andernfalls, ob ein cpufreq-Treiber geladen ist.</translation>
    </message>
    <message>
        <source>CPU idle states</source>
        <translation>CPU-Ruhezustände</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>Zeit in %1</translation>
    </message>
    <message>
        <source>The kernel does not manage this machine&apos;s idle states.</source>
        <translation>Der Kernel verwaltet die Ruhezustände dieses Rechners nicht.</translation>
    </message>
    <message>
        <source>Virtual machines leave that to their host. Elsewhere, check that a cpuidle driver is loaded.</source>
        <translation>Virtuelle Maschinen überlassen das ihrem Host. Prüfen Sie andernfalls, ob ein cpuidle-Treiber geladen ist.</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>Drosselung</translation>
    </message>
    <message>
        <source>How often throttling for heat began.</source>
        <translation>Wie oft eine Drosselung wegen Hitze begann.</translation>
    </message>
    <message>
        <source>Heat: package %1</source>
        <translation>Hitze: Package %1</translation>
    </message>
    <message>
        <source>Package %1 throttle events</source>
        <translation>Package %1 Drosselungen</translation>
    </message>
    <message>
        <source>Heat: cores</source>
        <translation>Hitze: Kerne</translation>
    </message>
    <message>
        <source>Core throttle events</source>
        <translation>Kern-Drosselungen</translation>
    </message>
    <message>
        <source>CPU power cap</source>
        <translation>CPU-Leistungslimit</translation>
    </message>
    <message>
        <source>Power cap: CPU</source>
        <translation>Leistungslimit: CPU</translation>
    </message>
    <message>
        <source>Temperatures</source>
        <translation>Temperaturen</translation>
    </message>
    <message>
        <source>APU with %1</source>
        <translation>APU mit %1</translation>
    </message>
    <message>
        <source>The whole chip: its CPU cores and its GPU.</source>
        <translation>Der ganze Chip: seine CPU-Kerne und seine GPU.</translation>
    </message>
    <message>
        <source>%1 graphics</source>
        <translation>%1 Grafik</translation>
    </message>
    <message>
        <source>The GPU within the APU.</source>
        <translation>Die GPU in der APU.</translation>
    </message>
    <message>
        <source>%1 graphics rail</source>
        <translation>%1 Grafikschiene</translation>
    </message>
    <message>
        <source>On some APUs this rail feeds the CPU cores too, so it is in no total.</source>
        <translation>Bei manchen APUs versorgt diese Schiene auch die CPU-Kerne, daher geht sie in keine Summe ein.</translation>
    </message>
    <message>
        <source>How much of this memory there is.</source>
        <translation>Die Größe dieses Speichers.</translation>
    </message>
    <message>
        <source>How busy it is, as the driver reports it.</source>
        <translation>Die Auslastung laut Treiber.</translation>
    </message>
    <message>
        <source>%1 memory used</source>
        <translation>%1 Speicher belegt</translation>
    </message>
    <message>
        <source>Video memory in use.</source>
        <translation>Belegter Grafikspeicher.</translation>
    </message>
    <message>
        <source>%1 shared memory</source>
        <translation>%1 gemeinsamer Speicher</translation>
    </message>
    <message>
        <source>Main memory that the GPU uses.</source>
        <translation>Von der GPU genutzter Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>%1 junction</source>
        <translation>%1 Sperrschicht</translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation>%1 Speicher</translation>
    </message>
    <message>
        <source>%1 core clock</source>
        <translation>%1 Kerntakt</translation>
    </message>
    <message>
        <source>%1 memory clock</source>
        <translation>%1 Speichertakt</translation>
    </message>
    <message>
        <source>%1 voltage</source>
        <translation>%1 Spannung</translation>
    </message>
    <message>
        <source>%1 fan</source>
        <translation>%1 Lüfter</translation>
    </message>
    <message>
        <source>%1 board</source>
        <translation>%1 Karte</translation>
    </message>
    <message>
        <source>APU with %1 (hwmon)</source>
        <translation>APU mit %1 (hwmon)</translation>
    </message>
    <message>
        <source>The whole chip, CPU cores included. This file loses most of the fraction of a watt.</source>
        <translation>Der ganze Chip samt CPU-Kernen. In dieser Datei gehen Bruchteile eines Watts größtenteils verloren.</translation>
    </message>
    <message>
        <source>The load of its busiest engine, added up from its clients. Without root, other users&apos; programs are missing.</source>
        <translation>Die Last der am stärksten ausgelasteten Engine, über ihre Clients summiert. Ohne root fehlen die Programme anderer Benutzer.</translation>
    </message>
    <message>
        <source>This engine&apos;s load, added up from the clients in sight.</source>
        <translation>Die Last dieser Engine, über die sichtbaren Clients summiert.</translation>
    </message>
    <message>
        <source>%1 clients&apos; memory</source>
        <translation>%1 Client-Speicher</translation>
    </message>
    <message>
        <source>The memory of the clients in sight. A buffer that they share counts for each.</source>
        <translation>Der Speicher der sichtbaren Clients. Ein gemeinsam genutzter Puffer zählt für jeden.</translation>
    </message>
    <message>
        <source>%1 by program</source>
        <translation>%1 nach Programm</translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation>%2 auf %1</translation>
    </message>
    <message>
        <source>The load on the busiest engine of the processes of this name.</source>
        <translation>Die Last der Prozesse dieses Namens auf der am stärksten ausgelasteten Engine.</translation>
    </message>
    <message>
        <source>%2 memory on %1</source>
        <translation>Speicher von %2 auf %1</translation>
    </message>
    <message>
        <source>The GPU memory of the processes of this name.</source>
        <translation>Der GPU-Speicher der Prozesse dieses Namens.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>%1 beschäftigt</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Whether the GPU is being slowed down for this reason.</source>
        <translation>Ob die GPU aus diesem Grund gedrosselt wird.</translation>
    </message>
    <message>
        <source>Power cap: %1</source>
        <translation>Leistungslimit: %1</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>Stromstärke: %1</translation>
    </message>
    <message>
        <source>Heat: %1</source>
        <translation>Hitze: %1</translation>
    </message>
    <message>
        <source>%1 load</source>
        <translation>%1 Last</translation>
    </message>
    <message>
        <source>NVIDIA GPUs are read through the running driver, not from a folder.</source>
        <translation>NVIDIA-GPUs werden über den laufenden Treiber gelesen, nicht aus einem Ordner.</translation>
    </message>
    <message>
        <source>Leave out --sysroot to read this machine&apos;s.</source>
        <translation>Lassen Sie --sysroot weg, um die dieses Rechners zu lesen.</translation>
    </message>
    <message>
        <source>Install it from your driver&apos;s packages; on Debian that is libnvidia-ml1.</source>
        <translation>Installieren Sie sie aus den Paketen Ihres Treibers; unter Debian ist das libnvidia-ml1.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library does not start (status %1).</source>
        <translation>Die Verwaltungsbibliothek von NVIDIA startet nicht (Status %1).</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works. After an update of the driver, reboot.</source>
        <translation>Prüfen Sie, ob nvidia-smi funktioniert. Starten Sie nach einem Treiber-Update neu.</translation>
    </message>
    <message>
        <source>The %1 driver does not publish the GPU&apos;s load.</source>
        <translation>Der Treiber %1 stellt die GPU-Last nicht bereit.</translation>
    </message>
    <message>
        <source>Its maker&apos;s own driver may.</source>
        <translation>Der Treiber des Herstellers tut es möglicherweise.</translation>
    </message>
    <message>
        <source>%1 %2 clock</source>
        <translation>%1 %2 Takt</translation>
    </message>
    <message>
        <source>The clock that it runs at; 0 while it rests.</source>
        <translation>Der tatsächliche Takt; 0 im Ruhezustand.</translation>
    </message>
    <message>
        <source>%1 %2 requested</source>
        <translation>%1 %2 angefordert</translation>
    </message>
    <message>
        <source>The clock that the driver asks for.</source>
        <translation>Der vom Treiber angeforderte Takt.</translation>
    </message>
    <message>
        <source>%1 %2 awake</source>
        <translation>%1 %2 wach</translation>
    </message>
    <message>
        <source>The share of time out of its idle state: an upper bound on the load.</source>
        <translation>Der Zeitanteil außerhalb des Ruhezustands: eine Obergrenze für die Last.</translation>
    </message>
    <message>
        <source>%1 chip</source>
        <translation>%1 Chip</translation>
    </message>
    <message>
        <source>The load of its busiest engine.</source>
        <translation>Die Last der am stärksten ausgelasteten Engine.</translation>
    </message>
    <message>
        <source>The share of time that this engine was busy.</source>
        <translation>Der Zeitanteil, in dem diese Engine beschäftigt war.</translation>
    </message>
    <message>
        <source>The share of time that it was busy, over the driver&apos;s window of up to a second.</source>
        <translation>Der Zeitanteil, in dem sie beschäftigt war, über das Zeitfenster des Treibers von bis zu einer Sekunde.</translation>
    </message>
    <message>
        <source>The clock that it runs at.</source>
        <translation>Der tatsächliche Takt.</translation>
    </message>
    <message>
        <source>Video memory in use, with the driver&apos;s reserve.</source>
        <translation>Belegter Grafikspeicher samt der Reserve des Treibers.</translation>
    </message>
    <message>
        <source>%1 temperature</source>
        <translation>%1-Temperatur</translation>
    </message>
    <message>
        <source>The temperature of the chip.</source>
        <translation>Die Temperatur des Chips.</translation>
    </message>
    <message>
        <source>%1 board, averaged</source>
        <translation>%1 Karte, gemittelt</translation>
    </message>
    <message>
        <source>The board&apos;s power; on most recent GPUs a mean over a second.</source>
        <translation>Die Leistung der Karte; bei den meisten neueren GPUs ein Mittel über eine Sekunde.</translation>
    </message>
    <message>
        <source>The board&apos;s own energy counter.</source>
        <translation>Der eigene Energiezähler der Karte.</translation>
    </message>
    <message>
        <source>%1 board cap</source>
        <translation>%1 Kartenlimit</translation>
    </message>
    <message>
        <source>The power limit that is being enforced.</source>
        <translation>Das derzeit wirksame Leistungslimit.</translation>
    </message>
    <message>
        <source>%1 video clock</source>
        <translation>%1 Videotakt</translation>
    </message>
    <message>
        <source>%1 slows down</source>
        <translation>%1 drosselt</translation>
    </message>
    <message>
        <source>Above this, the hardware cuts its clock.</source>
        <translation>Oberhalb davon senkt die Hardware ihren Takt.</translation>
    </message>
    <message>
        <source>The speed that the fan is asked for, not a measured one.</source>
        <translation>Die angeforderte Lüfterdrehzahl, keine gemessene.</translation>
    </message>
    <message>
        <source>Hardware slowdown: %1</source>
        <translation>Hardware-Drosselung: %1</translation>
    </message>
    <message>
        <source>Whether the hardware has cut the clock to protect itself.</source>
        <translation>Ob die Hardware zum Selbstschutz den Takt gesenkt hat.</translation>
    </message>
    <message>
        <source>NVML does not give the load of this GPU.</source>
        <translation>NVML liefert die Last dieser GPU nicht.</translation>
    </message>
    <message>
        <source>It gives none while the GPU is split with MIG, or for some older GPUs.</source>
        <translation>Sie fehlt, solange die GPU mit MIG aufgeteilt ist, und bei manchen älteren GPUs.</translation>
    </message>
    <message>
        <source>%1 clock</source>
        <translation>%1 Takt</translation>
    </message>
    <message>
        <source>The clock that the GPU is set to.</source>
        <translation>Der Takt, auf den die GPU eingestellt ist.</translation>
    </message>
    <message>
        <source>How busy it was in the driver&apos;s last window, of about a second.</source>
        <translation>Die Auslastung im letzten Zeitfenster des Treibers von etwa einer Sekunde.</translation>
    </message>
    <message>
        <source>The GPU&apos;s hottest zone.</source>
        <translation>Die heißeste Zone der GPU.</translation>
    </message>
    <message>
        <source>The %1 driver is not counting GPU time.</source>
        <translation>Der Treiber %1 zählt derzeit keine GPU-Zeit.</translation>
    </message>
    <message>
        <source>Run &quot;echo %1 | sudo tee /%2&quot;.</source>
        <translation>Führen Sie „echo %1 | sudo tee /%2“ aus.</translation>
    </message>
    <message>
        <source>Power sensors</source>
        <translation>Leistungssensoren</translation>
    </message>
    <message>
        <source>%1 %2 power</source>
        <translation>%1 %2 Leistung</translation>
    </message>
    <message>
        <source>%1 power %2</source>
        <translation>%1 Leistung %2</translation>
    </message>
    <message>
        <source>%1 meter %2</source>
        <translation>%1 Messstelle %2</translation>
    </message>
    <message>
        <source>%1 temperature %2</source>
        <translation>%1 Temperatur %2</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>Takte</translation>
    </message>
    <message>
        <source>%1 clock %2</source>
        <translation>%1 Takt %2</translation>
    </message>
    <message>
        <source>Fans</source>
        <translation>Lüfter</translation>
    </message>
    <message>
        <source>%1 fan %2</source>
        <translation>%1 Lüfter %2</translation>
    </message>
    <message>
        <source>Voltages</source>
        <translation>Spannungen</translation>
    </message>
    <message>
        <source>%1 voltage %2</source>
        <translation>%1 Spannung %2</translation>
    </message>
    <message>
        <source>Currents</source>
        <translation>Ströme</translation>
    </message>
    <message>
        <source>%1 current %2</source>
        <translation>%1 Strom %2</translation>
    </message>
    <message>
        <source>Sensors of %1</source>
        <translation>Sensoren von %1</translation>
    </message>
    <message>
        <source>A limit, not a reading: the hwmon file %1 of %2.</source>
        <translation>Ein Limit, kein Messwert: die hwmon-Datei %1 von %2.</translation>
    </message>
    <message>
        <source>%1, critical</source>
        <translation>%1, kritisch</translation>
    </message>
    <message>
        <source>%1 cap</source>
        <translation>%1 Limit</translation>
    </message>
    <message>
        <source>%1 rail</source>
        <translation>Schiene %1</translation>
    </message>
    <message>
        <source>Voltage times current of channel %1 of %2.</source>
        <translation>Spannung mal Strom von Kanal %1 von %2.</translation>
    </message>
    <message>
        <source>Sensor chips</source>
        <translation>Sensorchips</translation>
    </message>
    <message>
        <source>This machine shows no sensor chips.</source>
        <translation>Dieser Rechner meldet keine Sensorchips.</translation>
    </message>
    <message>
        <source>Virtual machines have none. On a PC, &quot;sudo sensors-detect&quot; from lm-sensors finds their drivers.</source>
        <translation>Virtuelle Maschinen haben keine. Auf einem PC findet „sudo sensors-detect“ aus lm-sensors ihre Treiber.</translation>
    </message>
    <message>
        <source>%1 is closed to this user.</source>
        <translation>%1 ist für diesen Benutzer gesperrt.</translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r %1&quot;.</source>
        <translation>Führen Sie „sudo chmod a+r %1“ aus.</translation>
    </message>
    <message>
        <source>One rail of the on-device power monitor. The rails do not add up to the whole device.</source>
        <translation>Eine Schiene des geräteinternen Leistungsmonitors. Die Schienen ergeben zusammen nicht das ganze Gerät.</translation>
    </message>
    <message>
        <source>Power rails</source>
        <translation>Versorgungsschienen</translation>
    </message>
    <message>
        <source>Context switches (/proc)</source>
        <translation>Kontextwechsel (/proc)</translation>
    </message>
    <message>
        <source>Page faults (/proc)</source>
        <translation>Seitenfehler (/proc)</translation>
    </message>
    <message>
        <source>Major faults (/proc)</source>
        <translation>Schwere Seitenfehler (/proc)</translation>
    </message>
    <message>
        <source>The limit on sustained power (PL1).</source>
        <translation>Das Limit der Dauerleistung (PL1).</translation>
    </message>
    <message>
        <source>%1 boost cap</source>
        <translation>%1 Boost-Limit</translation>
    </message>
    <message>
        <source>The limit on short bursts of power (PL2).</source>
        <translation>Das Limit für kurze Leistungsspitzen (PL2).</translation>
    </message>
    <message>
        <source>Batteries</source>
        <translation>Akkus</translation>
    </message>
    <message>
        <source>%1 discharge</source>
        <translation>%1 Entladung</translation>
    </message>
    <message>
        <source>What flows out of the battery. Its firmware smooths this over seconds.</source>
        <translation>Was aus dem Akku fließt. Seine Firmware glättet dies über Sekunden.</translation>
    </message>
    <message>
        <source>%1 charging</source>
        <translation>%1 Ladung</translation>
    </message>
    <message>
        <source>What flows into the battery. It is no part of the machine&apos;s draw.</source>
        <translation>Was in den Akku fließt. Es zählt nicht zur Leistungsaufnahme des Rechners.</translation>
    </message>
    <message>
        <source>%1 power</source>
        <translation>%1 Leistung</translation>
    </message>
    <message>
        <source>What flows through the battery; it does not say which way.</source>
        <translation>Was durch den Akku fließt; die Richtung meldet er nicht.</translation>
    </message>
    <message>
        <source>%1 current</source>
        <translation>%1 Strom</translation>
    </message>
    <message>
        <source>The current through the battery, in either direction.</source>
        <translation>Der Strom durch den Akku, gleich in welcher Richtung.</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>%1 Ladestand</translation>
    </message>
    <message>
        <source>How full the battery is.</source>
        <translation>Wie voll der Akku ist.</translation>
    </message>
    <message>
        <source>%1 stored</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The energy in the battery. It moves in coarse steps.</source>
        <translation>Die Energie im Akku. Sie ändert sich in groben Schritten.</translation>
    </message>
    <message>
        <source>%1 when full</source>
        <translation>%1 voll geladen</translation>
    </message>
    <message>
        <source>The energy that the battery holds when it is full.</source>
        <translation>Die Energie, die der Akku voll geladen enthält.</translation>
    </message>
    <message>
        <source>The battery&apos;s voltage.</source>
        <translation>Die Spannung des Akkus.</translation>
    </message>
    <message>
        <source>The battery&apos;s temperature.</source>
        <translation>Die Temperatur des Akkus.</translation>
    </message>
    <message>
        <source>Draw on battery</source>
        <translation>Aufnahme im Akkubetrieb</translation>
    </message>
    <message>
        <source>What all batteries deliver while no charger is online; otherwise unknown.</source>
        <translation>Was alle Akkus liefern, solange kein Ladegerät angeschlossen ist; sonst unbekannt.</translation>
    </message>
    <message>
        <source>This machine shows no battery.</source>
        <translation>Dieser Rechner meldet keinen Akku.</translation>
    </message>
    <message>
        <source>If it has one, check that /sys/class/power_supply lists it.</source>
        <translation>Falls er einen hat, prüfen Sie, ob /sys/class/power_supply ihn aufführt.</translation>
    </message>
    <message>
        <source>%1 online</source>
        <translation>%1 angeschlossen</translation>
    </message>
    <message>
        <source>Whether this charger is plugged in.</source>
        <translation>Ob dieses Ladegerät angeschlossen ist.</translation>
    </message>
    <message>
        <source>Zone %1, throttles</source>
        <translation>Zone %1, drosselt</translation>
    </message>
    <message>
        <source>Above this, the kernel slows hardware down.</source>
        <translation>Oberhalb davon drosselt der Kernel die Hardware.</translation>
    </message>
    <message>
        <source>Zone %1, critical</source>
        <translation>Zone %1, kritisch</translation>
    </message>
    <message>
        <source>Above this, the kernel shuts the machine down.</source>
        <translation>Oberhalb davon fährt der Kernel den Rechner herunter.</translation>
    </message>
    <message>
        <source>Thermal zones</source>
        <translation>Thermalzonen</translation>
    </message>
    <message>
        <source>Whether the kernel is holding this clock down to cool the chip.</source>
        <translation>Ob der Kernel diesen Takt begrenzt, um den Chip zu kühlen.</translation>
    </message>
    <message>
        <source>This machine shows no thermal zones.</source>
        <translation>Dieser Rechner meldet keine Thermalzonen.</translation>
    </message>
    <message>
        <source>Virtual machines have none, and many desktops report heat through sensor chips alone.</source>
        <translation>Virtuelle Maschinen haben keine, und viele Desktop-PCs melden Temperaturen nur über Sensorchips.</translation>
    </message>
    <message>
        <source>%1 memory size</source>
        <translation>%1 Speichergröße</translation>
    </message>
    <message>
        <source>%1 shared memory size</source>
        <translation>%1 Größe des gemeinsamen Speichers</translation>
    </message>
    <message>
        <source>%1 %2 engine</source>
        <translation>%1 Engine %2</translation>
    </message>
    <message>
        <source>Package %1 core %2</source>
        <translation>Package %1 Kern %2</translation>
    </message>
    <message>
        <source>One physical core, which is part of the package.</source>
        <translation>Ein physischer Kern, der Teil des Packages ist.</translation>
    </message>
    <message>
        <source>Unnamed rail</source>
        <translation>Unbenannte Schiene</translation>
    </message>
    <message>
        <source>An energy meter of unknown extent. It is part of no total.</source>
        <translation>Eine Energiemessstelle unbekannten Umfangs. Sie geht in keine Summe ein.</translation>
    </message>
    <message>
        <source>The whole machine. It may include what charges the battery.</source>
        <translation>Der ganze Rechner. Das Laden des Akkus kann darin enthalten sein.</translation>
    </message>
    <message>
        <source>What comes in over USB. It is part of no total.</source>
        <translation>Was über USB hereinkommt. Es geht in keine Summe ein.</translation>
    </message>
    <message>
        <source>A rail that feeds the component of this name.</source>
        <translation>Eine Schiene, die die Komponente dieses Namens versorgt.</translation>
    </message>
    <message>
        <source>A further meter of this name. It is part of no total.</source>
        <translation>Eine weitere Messstelle dieses Namens. Sie geht in keine Summe ein.</translation>
    </message>
    <message>
        <source>It has counted nothing so far, so there is probably no meter behind it.</source>
        <translation>Bisher wurde nichts gezählt, daher steht wohl keine echte Messstelle dahinter.</translation>
    </message>
    <message>
        <source>Energy meters</source>
        <translation>Energiemessstellen</translation>
    </message>
    <message>
        <source>Start the agent as an administrator.</source>
        <translation>Starten Sie den Agenten als Administrator.</translation>
    </message>
    <message>
        <source>Update the firmware, or the driver of %1.</source>
        <translation>Aktualisieren Sie die Firmware oder den Treiber von %1.</translation>
    </message>
    <message>
        <source>Energy meter</source>
        <translation>Energiemessstelle</translation>
    </message>
    <message>
        <source>Windows shows no energy meter on this machine.</source>
        <translation>Windows meldet auf diesem Rechner keine Energiemessstelle.</translation>
    </message>
    <message>
        <source>A processor&apos;s meters need Windows 11, outside a virtual machine. Windows 10 has them only on boards with a metering chip.</source>
        <translation>Die Messstellen eines Prozessors erfordern Windows 11 außerhalb einer virtuellen Maschine. Windows 10 bietet sie nur auf Boards mit Messchip.</translation>
    </message>
    <message>
        <source>An energy meter&apos;s description of itself is broken at byte %1.</source>
        <translation>Die Selbstbeschreibung einer Energiemessstelle ist bei Byte %1 fehlerhaft.</translation>
    </message>
    <message>
        <source>Windows denies access to an energy meter.</source>
        <translation>Windows verweigert den Zugriff auf eine Energiemessstelle.</translation>
    </message>
    <message>
        <source>An energy meter does not answer (Windows error %1).</source>
        <translation>Eine Energiemessstelle antwortet nicht (Windows-Fehler %1).</translation>
    </message>
    <message>
        <source>An energy meter&apos;s answer is cut short.</source>
        <translation>Die Antwort einer Energiemessstelle ist abgeschnitten.</translation>
    </message>
    <message>
        <source>An energy meter speaks version %1 of the interface; only 1 and 2 are known.</source>
        <translation>Eine Energiemessstelle verwendet Version %1 der Schnittstelle; bekannt sind nur 1 und 2.</translation>
    </message>
    <message>
        <source>An energy meter counts in an unknown unit.</source>
        <translation>Eine Energiemessstelle zählt in einer unbekannten Einheit.</translation>
    </message>
    <message>
        <source>An energy meter claims a description of %1 bytes.</source>
        <translation>Eine Energiemessstelle meldet eine Beschreibung von %1 Bytes.</translation>
    </message>
    <message>
        <source>%1 edge (table)</source>
        <translation>%1 Chiprand (Tabelle)</translation>
    </message>
    <message>
        <source>%1 hot spot (table)</source>
        <translation>%1 Hotspot (Tabelle)</translation>
    </message>
    <message>
        <source>%1 memory (table)</source>
        <translation>%1 Speicher (Tabelle)</translation>
    </message>
    <message>
        <source>%1 graphics regulator</source>
        <translation>%1 Grafik-Spannungsregler</translation>
    </message>
    <message>
        <source>%1 SoC regulator</source>
        <translation>%1 SoC-Spannungsregler</translation>
    </message>
    <message>
        <source>%1 memory regulator</source>
        <translation>%1 Speicher-Spannungsregler</translation>
    </message>
    <message>
        <source>%1 graphics activity</source>
        <translation>%1 Grafikaktivität</translation>
    </message>
    <message>
        <source>%1 memory activity</source>
        <translation>%1 Speicheraktivität</translation>
    </message>
    <message>
        <source>%1 board (table)</source>
        <translation>%1 Karte (Tabelle)</translation>
    </message>
    <message>
        <source>%1 mean graphics clock</source>
        <translation>%1 mittlerer Grafiktakt</translation>
    </message>
    <message>
        <source>%1 mean SoC clock</source>
        <translation>%1 mittlerer SoC-Takt</translation>
    </message>
    <message>
        <source>%1 mean memory clock</source>
        <translation>%1 mittlerer Speichertakt</translation>
    </message>
    <message>
        <source>%1 graphics clock (table)</source>
        <translation>%1 Grafiktakt (Tabelle)</translation>
    </message>
    <message>
        <source>%1 SoC clock</source>
        <translation>%1 SoC-Takt</translation>
    </message>
    <message>
        <source>%1 memory clock (table)</source>
        <translation>%1 Speichertakt (Tabelle)</translation>
    </message>
    <message>
        <source>%1 graphics temperature</source>
        <translation>%1 Grafiktemperatur</translation>
    </message>
    <message>
        <source>%1 SoC temperature</source>
        <translation>%1 SoC-Temperatur</translation>
    </message>
    <message>
        <source>CPU rail beside %1</source>
        <translation>CPU-Schiene neben %1</translation>
    </message>
    <message>
        <source>SoC rail beside %1</source>
        <translation>SoC-Schiene neben %1</translation>
    </message>
    <message>
        <source>%1 mean fabric clock</source>
        <translation>%1 mittlerer Fabric-Takt</translation>
    </message>
    <message>
        <source>%1 fabric clock</source>
        <translation>%1 Fabric-Takt</translation>
    </message>
    <message>
        <source>APU with %1 and any discrete AMD GPU</source>
        <translation>APU mit %1 und etwaiger dedizierter AMD-GPU</translation>
    </message>
    <message>
        <source>CPU cores beside %1</source>
        <translation>CPU-Kerne neben %1</translation>
    </message>
    <message>
        <source>From the firmware&apos;s table, gpu_metrics. It may repeat another counter, so it is in no total.</source>
        <translation>Aus der Firmware-Tabelle gpu_metrics. Der Wert kann einen anderen Zähler wiederholen und geht daher in keine Summe ein.</translation>
    </message>
    <message>
        <source>%1 firmware table</source>
        <translation>%1 Firmware-Tabelle</translation>
    </message>
    <message>
        <source>GPU clients</source>
        <translation>GPU-Clients</translation>
    </message>
    <message>
        <source>%1 clients&apos; memory in %2</source>
        <translation>%1 Client-Speicher in %2</translation>
    </message>
    <message>
        <source>The part of the clients&apos; memory that lies in this region.</source>
        <translation>Der Teil des Client-Speichers, der in dieser Region liegt.</translation>
    </message>
    <message>
        <source>%1 %2 cycles</source>
        <translation>%1 %2 Zyklen</translation>
    </message>
    <message>
        <source>The clock cycles that this engine spent on the clients in sight.</source>
        <translation>Die Taktzyklen, die diese Engine für die sichtbaren Clients aufgewendet hat.</translation>
    </message>
    <message>
        <source>The share of time that it was busy, for all users. While this is selected, the GPU cannot rest between jobs and draws more power.</source>
        <translation>Der Zeitanteil, in dem sie beschäftigt war, für alle Benutzer. Solange dies ausgewählt ist, kann die GPU zwischen Aufträgen nicht ruhen und nimmt mehr Leistung auf.</translation>
    </message>
    <message>
        <source>%1 engines</source>
        <translation>%1 Engines</translation>
    </message>
    <message>
        <source>%1, instant</source>
        <translation>%1, Momentanwert</translation>
    </message>
    <message>
        <source>The hwmon file %1 of %2: a look at one instant, beside the driver&apos;s average.</source>
        <translation>Die hwmon-Datei %1 von %2: ein Momentanwert neben dem Mittelwert des Treibers.</translation>
    </message>
    <message>
        <source>The power rails of this Jetson are readable by root only.</source>
        <translation>Die Versorgungsschienen dieses Jetson sind nur für root lesbar.</translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r /sys/bus/iio/devices/*/rail_name_* /sys/bus/iio/devices/*/in_power*_input&quot;.</source>
        <translation>Führen Sie „sudo chmod a+r /sys/bus/iio/devices/*/rail_name_* /sys/bus/iio/devices/*/in_power*_input“ aus.</translation>
    </message>
    <message>
        <source>Channel %1 of one of the board&apos;s power monitors.</source>
        <translation>Kanal %1 eines der Leistungsmonitore des Boards.</translation>
    </message>
    <message>
        <source>%1 needs model 3, 4 or 6, and this CPU is model %2.</source>
        <translation>%1 erfordert Modell 3, 4 oder 6, diese CPU ist aber Modell %2.</translation>
    </message>
    <message>
        <source>The nearest is perf/%1.</source>
        <translation>Am nächsten kommt perf/%1.</translation>
    </message>
    <message>
        <source>The extended cascade needs model 2, 3, 4 or 6, and this CPU is model %1.</source>
        <translation>Die erweiterte Kaskade erfordert Modell 2, 3, 4 oder 6, diese CPU ist aber Modell %1.</translation>
    </message>
    <message>
        <source>Use :cascade.</source>
        <translation>Verwenden Sie :cascade.</translation>
    </message>
    <message>
        <source>CPU %1 is not online.</source>
        <translation>CPU %1 ist nicht aktiv.</translation>
    </message>
    <message>
        <source>Choose one of %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The hardware cannot tell which thread caused %1.</source>
        <translation>Die Hardware kann nicht erkennen, welcher Thread %1 verursacht hat.</translation>
    </message>
    <message>
        <source>Leave out &quot;%1&quot;.</source>
        <translation>Lassen Sie „%1“ weg.</translation>
    </message>
    <message>
        <source>%1 counts on a Hyper-Threading sibling that is not there.</source>
        <translation>%1 zählt auf einem Hyper-Threading-Partner, den es nicht gibt.</translation>
    </message>
    <message>
        <source>Use :u, :k or neither.</source>
        <translation>Verwenden Sie :u, :k oder keines von beiden.</translation>
    </message>
    <message>
        <source>With :msr the counters see the whole machine, and cannot follow a process.</source>
        <translation>Mit :msr erfassen die Zähler den ganzen Rechner und können keinem Prozess folgen.</translation>
    </message>
    <message>
        <source>Leave out :msr, or else --pid or --scope command.</source>
        <translation>Lassen Sie entweder :msr weg oder --pid bzw. --scope command.</translation>
    </message>
    <message>
        <source>%1 has one ESCR, which perf would give to both Hyper-Threading siblings.</source>
        <translation>%1 hat ein einziges ESCR, das perf beiden Hyper-Threading-Partnern zuteilen würde.</translation>
    </message>
    <message>
        <source>perf would count %1 by the mode of one Hyper-Threading sibling alone.</source>
        <translation>perf würde %1 nach dem Modus nur eines Hyper-Threading-Partners zählen.</translation>
    </message>
    <message>
        <source>Count it for the whole machine, or turn Hyper-Threading off.</source>
        <translation>Zählen Sie es für den ganzen Rechner oder schalten Sie Hyper-Threading aus.</translation>
    </message>
    <message>
        <source>%1 has no mask or modifier &quot;%2&quot;.</source>
        <translation>%1 hat weder eine Maske noch einen Modifikator „%2“.</translation>
    </message>
    <message>
        <source>The nearest is %1. Its masks are %2.</source>
        <translation>Am nächsten kommt %1. Die Masken sind %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a whole number from %2 to %3.</source>
        <translation>„%1“ erfordert eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>The nearest is %1=%2.</source>
        <translation>Am nächsten kommt %1=%2.</translation>
    </message>
    <message>
        <source>%1 is given twice, with different values.</source>
        <translation>%1 ist zweimal mit verschiedenen Werten angegeben.</translation>
    </message>
    <message>
        <source>Only one cause of replay can be counted at a time.</source>
        <translation>Es kann immer nur eine Replay-Ursache gezählt werden.</translation>
    </message>
    <message>
        <source>%1 counts in no mode.</source>
        <translation>%1 zählt in keinem Modus.</translation>
    </message>
    <message>
        <source>%1 counts nothing without a mask.</source>
        <translation>%1 zählt ohne Maske nichts.</translation>
    </message>
    <message>
        <source>Add one or more of %1, as in %2:%3.</source>
        <translation>Ergänzen Sie eine oder mehrere von %1, etwa %2:%3.</translation>
    </message>
    <message>
        <source>A counter is cascaded from one source.</source>
        <translation>Ein Zähler wird aus nur einer Quelle kaskadiert.</translation>
    </message>
    <message>
        <source>A cascade needs a chosen counter, since that decides which other one starts it.</source>
        <translation>Eine Kaskade erfordert einen festgelegten Zähler, da dieser bestimmt, welcher andere ihn startet.</translation>
    </message>
    <message>
        <source>Add one of %1, as in %2:counter=%3.</source>
        <translation>Ergänzen Sie einen von %1, etwa %2:counter=%3.</translation>
    </message>
    <message>
        <source>Only counters %1 can count %2.</source>
        <translation>Nur die Zähler %1 können %2 zählen.</translation>
    </message>
    <message>
        <source>The Pentium 4 has no event &quot;%1&quot;.</source>
        <translation>Der Pentium 4 hat kein Ereignis „%1“.</translation>
    </message>
    <message>
        <source>The overflow interrupt is never armed: it would be an NMI that nothing handles.</source>
        <translation>Der Überlauf-Interrupt wird nie aktiviert: Er wäre ein NMI, den nichts behandelt.</translation>
    </message>
    <message>
        <source>Leave out :pmi_t0 and :pmi_t1. With :msr:ovf you see the overflow flag.</source>
        <translation>Lassen Sie :pmi_t0 und :pmi_t1 weg. Mit :msr:ovf sehen Sie das Überlauf-Flag.</translation>
    </message>
    <message>
        <source>%1 counts nothing without a cause of replay.</source>
        <translation>%1 zählt ohne Replay-Ursache nichts.</translation>
    </message>
    <message>
        <source>Add one, as in %1:%2.</source>
        <translation>Ergänzen Sie eine, etwa %1:%2.</translation>
    </message>
    <message>
        <source>Leave out :msr or :pid.</source>
        <translation>Lassen Sie :msr oder :pid weg.</translation>
    </message>
    <message>
        <source>Linux&apos;s perf cannot do &quot;%1&quot; on this CPU.</source>
        <translation>perf unter Linux unterstützt „%1“ auf dieser CPU nicht.</translation>
    </message>
    <message>
        <source>Overflow of %1</source>
        <translation>Überlauf von %1</translation>
    </message>
    <message>
        <source>Whether the counter&apos;s overflow flag was set at the end of the interval.</source>
        <translation>Ob das Überlauf-Flag des Zählers am Ende des Intervalls gesetzt war.</translation>
    </message>
    <message>
        <source>%1 It is read from the registers, which see every process.</source>
        <translation>%1 Wird aus den Registern gelesen, die jeden Prozess erfassen.</translation>
    </message>
    <message>
        <source>Pentium 4 events</source>
        <translation>Pentium-4-Ereignisse</translation>
    </message>
    <message>
        <source>Use %1:msr, which programs the registers directly and needs root.</source>
        <translation>Verwenden Sie %1:msr; das programmiert die Register direkt und erfordert root.</translation>
    </message>
    <message>
        <source>Tagging</source>
        <translation>Tagging</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>Marks these micro-operations, so that execution_event:NBOGUS%1 counts those that retire.</source>
        <translation>Kennzeichnet diese Mikrooperationen, sodass execution_event:NBOGUS%1 die abgeschlossenen zählt.</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Erfassung</translation>
    </message>
    <message>
        <source>With no mode chosen, all are counted.</source>
        <translation>Ist kein Modus gewählt, werden alle gezählt.</translation>
    </message>
    <message>
        <source>User mode</source>
        <translation>Benutzermodus</translation>
    </message>
    <message>
        <source>Kernel mode</source>
        <translation>Kernelmodus</translation>
    </message>
    <message>
        <source>On one Hyper-Threading sibling of each core. It needs direct register access.</source>
        <translation>Auf einem Hyper-Threading-Partner jedes Kerns. Erfordert direkten Registerzugriff.</translation>
    </message>
    <message>
        <source>Thread 0, user mode</source>
        <translation>Thread 0, Benutzermodus</translation>
    </message>
    <message>
        <source>Thread 0, kernel mode</source>
        <translation>Thread 0, Kernelmodus</translation>
    </message>
    <message>
        <source>Thread 1, user mode</source>
        <translation>Thread 1, Benutzermodus</translation>
    </message>
    <message>
        <source>Thread 1, kernel mode</source>
        <translation>Thread 1, Kernelmodus</translation>
    </message>
    <message>
        <source>Counts on this logical CPU alone.</source>
        <translation>Zählt nur auf dieser logischen CPU.</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Counts this process and its children.</source>
        <translation>Zählt diesen Prozess und seine Kindprozesse.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Counts the clocks with more events than the threshold. The other filters turn it on.</source>
        <translation>Zählt die Takte mit mehr Ereignissen als dem Schwellwert. Die anderen Filter schalten dies ein.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellwert</translation>
    </message>
    <message>
        <source>The number of events in one clock to compare with.</source>
        <translation>Die Anzahl der Ereignisse in einem Takt, mit der verglichen wird.</translation>
    </message>
    <message>
        <source>Complement</source>
        <translation>Komplement</translation>
    </message>
    <message>
        <source>Counts the clocks with no more events than the threshold.</source>
        <translation>Zählt die Takte, deren Ereignisse den Schwellwert nicht übersteigen.</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>Counts only the clocks at which the comparison becomes true.</source>
        <translation>Zählt nur die Takte, in denen der Vergleich wahr wird.</translation>
    </message>
    <message>
        <source>Direct register access</source>
        <translation>Direkter Registerzugriff</translation>
    </message>
    <message>
        <source>Use /dev/cpu/N/msr</source>
        <translation>/dev/cpu/N/msr verwenden</translation>
    </message>
    <message>
        <source>Programs the registers without perf, for the whole machine. It needs root, and the rest of this section needs it.</source>
        <translation>Programmiert die Register ohne perf, für den ganzen Rechner. Erfordert root und ist Voraussetzung für den Rest dieses Abschnitts.</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>The physical counter to use.</source>
        <translation>Der zu verwendende physische Zähler.</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The value that the counter starts from. It overflows at 2^40.</source>
        <translation>Der Wert, bei dem der Zähler beginnt. Er läuft bei 2^40 über.</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>Kaskade</translation>
    </message>
    <message>
        <source>Counts only while the overflow flag of this counter&apos;s partner is set.</source>
        <translation>Zählt nur, solange das Überlauf-Flag des Partnerzählers gesetzt ist.</translation>
    </message>
    <message>
        <source>Extended cascade</source>
        <translation>Erweiterte Kaskade</translation>
    </message>
    <message>
        <source>A cascade from counter 16 or 17, on models 2, 3, 4 and 6.</source>
        <translation>Eine Kaskade von Zähler 16 oder 17, bei den Modellen 2, 3, 4 und 6.</translation>
    </message>
    <message>
        <source>Show the overflow flag</source>
        <translation>Überlauf-Flag anzeigen</translation>
    </message>
    <message>
        <source>Gives the counter&apos;s overflow flag in place of its count.</source>
        <translation>Liefert das Überlauf-Flag des Zählers statt seines Stands.</translation>
    </message>
    <message>
        <source>Force overflow</source>
        <translation>Überlauf erzwingen</translation>
    </message>
    <message>
        <source>Sets the overflow flag at every count.</source>
        <translation>Setzt das Überlauf-Flag bei jedem Zählschritt.</translation>
    </message>
    <message>
        <source>Start overflowed</source>
        <translation>Mit Überlauf starten</translation>
    </message>
    <message>
        <source>Sets the overflow flag at the start.</source>
        <translation>Setzt das Überlauf-Flag beim Start.</translation>
    </message>
    <message>
        <source>Clear the overflow flag</source>
        <translation>Überlauf-Flag löschen</translation>
    </message>
    <message>
        <source>Clears the overflow flag after each sample. Otherwise it stays set.</source>
        <translation>Löscht das Überlauf-Flag nach jedem Messwert. Sonst bleibt es gesetzt.</translation>
    </message>
    <message>
        <source>Shown in the register, but never armed: nothing would handle the interrupt.</source>
        <translation>Wird im Register angezeigt, aber nie aktiviert: Nichts würde den Interrupt behandeln.</translation>
    </message>
    <message>
        <source>Interrupt thread 0</source>
        <translation>Interrupt an Thread 0</translation>
    </message>
    <message>
        <source>Interrupt thread 1</source>
        <translation>Interrupt an Thread 1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Run &quot;sudo modprobe msr&quot;.</source>
        <translation>Führen Sie „sudo modprobe msr“ aus.</translation>
    </message>
    <message>
        <source>%1 is open to root only.</source>
        <translation>%1 ist nur für root zugänglich.</translation>
    </message>
    <message>
        <source>Run this as root, or leave out :msr.</source>
        <translation>Führen Sie dies als root aus oder lassen Sie :msr weg.</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>%1 kann nicht geöffnet werden: %2.</translation>
    </message>
    <message>
        <source>It needs the capability CAP_SYS_RAWIO, which a container may lack.</source>
        <translation>Das erfordert die Capability CAP_SYS_RAWIO, die einem Container fehlen kann.</translation>
    </message>
    <message>
        <source>The kernel refuses to write registers: msr.allow_writes is off.</source>
        <translation>Der Kernel verweigert das Schreiben von Registern: msr.allow_writes ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Run &quot;echo on | sudo tee /sys/module/msr/parameters/allow_writes&quot;, or leave out :msr.</source>
        <translation>Führen Sie „echo on | sudo tee /sys/module/msr/parameters/allow_writes“ aus oder lassen Sie :msr weg.</translation>
    </message>
    <message>
        <source>The kernel is in lockdown, and refuses to write registers even for root.</source>
        <translation>Der Kernel ist im Lockdown und verweigert selbst root das Schreiben von Registern.</translation>
    </message>
    <message>
        <source>Boot without lockdown, or leave out :msr.</source>
        <translation>Starten Sie ohne Lockdown oder lassen Sie :msr weg.</translation>
    </message>
    <message>
        <source>This CPU shows no performance counters.</source>
        <translation>Diese CPU meldet keine Performance-Zähler.</translation>
    </message>
    <message>
        <source>A virtual machine hides them; count on the real one.</source>
        <translation>Eine virtuelle Maschine verbirgt sie; zählen Sie auf dem echten Rechner.</translation>
    </message>
    <message>
        <source>This machine has no NetBurst CPU, such as the Pentium 4.</source>
        <translation>Dieser Rechner hat keine NetBurst-CPU wie den Pentium 4.</translation>
    </message>
    <message>
        <source>Leave out :msr, which programs the registers of that CPU alone.</source>
        <translation>Lassen Sie :msr weg; es programmiert nur die Register jener CPU.</translation>
    </message>
    <message>
        <source>Thread 1 user</source>
        <translation>Thread 1 Benutzer</translation>
    </message>
    <message>
        <source>Thread 1 kernel</source>
        <translation>Thread 1 Kernel</translation>
    </message>
    <message>
        <source>Thread 0 user</source>
        <translation>Thread 0 Benutzer</translation>
    </message>
    <message>
        <source>Thread 0 kernel</source>
        <translation>Thread 0 Kernel</translation>
    </message>
    <message>
        <source>Tag enable</source>
        <translation>Tag-Freigabe</translation>
    </message>
    <message>
        <source>Tag value</source>
        <translation>Tag-Wert</translation>
    </message>
    <message>
        <source>Event mask</source>
        <translation>Ereignismaske</translation>
    </message>
    <message>
        <source>Event select</source>
        <translation>Ereignisauswahl</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>ESCR select</source>
        <translation>ESCR-Auswahl</translation>
    </message>
    <message>
        <source>Active thread</source>
        <translation>Aktiver Thread</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>Überlauf</translation>
    </message>
    <message>
        <source>Cause of replay</source>
        <translation>Replay-Ursache</translation>
    </message>
    <message>
        <source>Kind of micro-operation</source>
        <translation>Art der Mikrooperation</translation>
    </message>
    <message>
        <source>Pentium 4 (NetBurst)</source>
        <translation>Pentium 4 (NetBurst)</translation>
    </message>
    <message>
        <source>%1 As it stands, it cannot be counted. %2 %3</source>
        <translation>%1 In dieser Form kann es nicht gezählt werden. %2 %3</translation>
    </message>
    <message>
        <source>%1 waits for an overflow of counter %2, which counts nothing.</source>
        <translation>%1 wartet auf einen Überlauf von Zähler %2, der nichts zählt.</translation>
    </message>
    <message>
        <source>Count an event with :msr:counter=%1 too, and give it a :preset.</source>
        <translation>Zählen Sie auch ein Ereignis mit :msr:counter=%1 und geben Sie ihm ein :preset.</translation>
    </message>
    <message>
        <source>%1 counts tagged micro-operations, and nothing tags them.</source>
        <translation>%1 zählt Mikrooperationen mit Tag, aber nichts setzt das Tag.</translation>
    </message>
    <message>
        <source>Count an event such as %1 too.</source>
        <translation>Zählen Sie auch ein Ereignis wie %1.</translation>
    </message>
    <message>
        <source>%1 needs %2 and %3 at once, and perf has one ESCR for both.</source>
        <translation>%1 braucht %2 und %3 zugleich, perf hat aber nur ein ESCR für beide.</translation>
    </message>
    <message>
        <source>Leave out one of them, or give :msr to all.</source>
        <translation>Lassen Sie eines davon weg oder geben Sie bei allen :msr an.</translation>
    </message>
    <message>
        <source>A later measurement has taken the counters over.</source>
        <translation>Eine spätere Messung hat die Zähler übernommen.</translation>
    </message>
    <message>
        <source>A register cannot be read.</source>
        <translation>Ein Register kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>A register cannot be written.</source>
        <translation>Ein Register kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Registers that %1 would need are in use (ESCRs %2; counters %3).</source>
        <translation>Register, die %1 bräuchte, sind belegt (ESCRs %2; Zähler %3).</translation>
    </message>
    <message>
        <source>Stop other profilers and hardware events. The NMI watchdog holds a counter until &quot;sudo sysctl kernel.nmi_watchdog=0&quot;.</source>
        <translation>Beenden Sie andere Profiler und Hardware-Ereignisse. Der NMI-Watchdog belegt einen Zähler, bis Sie „sudo sysctl kernel.nmi_watchdog=0“ ausführen.</translation>
    </message>
    <message>
        <source>%1 do not fit together: each needs a counter (%2), and an ESCR (%3) holds one event.</source>
        <translation>%1 passen nicht zusammen: Jedes braucht einen Zähler (%2), und ein ESCR (%3) fasst nur ein Ereignis.</translation>
    </message>
    <message>
        <source>Leave out one of them, such as %1. Without :msr they can take turns, and are estimates.</source>
        <translation>Lassen Sie eines davon weg, etwa %1. Ohne :msr können sie sich abwechseln und liefern Schätzwerte.</translation>
    </message>
    <message>
        <source>%1 and %2 do not fit together: one cause of replay is tagged at a time.</source>
        <translation>%1 und %2 passen nicht zusammen: Es erhält immer nur eine Replay-Ursache ein Tag.</translation>
    </message>
    <message>
        <source>Count %1 in another run.</source>
        <translation>Zählen Sie %1 in einem anderen Lauf.</translation>
    </message>
    <message>
        <source>%1 goes through the kernel, which does not know the registers that %2 holds.</source>
        <translation>%1 läuft über den Kernel, der die von %2 belegten Register nicht kennt.</translation>
    </message>
    <message>
        <source>Give :msr to both or to neither.</source>
        <translation>Geben Sie :msr bei beiden oder bei keinem an.</translation>
    </message>
    <message>
        <source>If it has one, check that Device Manager lists it as working.</source>
        <translation>Falls vorhanden, prüfen Sie, ob der Geräte-Manager das Gerät als funktionsfähig aufführt.</translation>
    </message>
    <message>
        <source>Windows does not give the times of all its CPUs.</source>
        <translation>Windows liefert nicht die Zeiten aller CPUs.</translation>
    </message>
    <message>
        <source>Run the agent outside any sandbox or compatibility mode.</source>
        <translation>Führen Sie den Agenten ohne Sandbox und Kompatibilitätsmodus aus.</translation>
    </message>
    <message>
        <source>Switches from one thread to another on all CPUs.</source>
        <translation>Wechsel von einem Thread zum anderen auf allen CPUs.</translation>
    </message>
    <message>
        <source>Soft and hard page faults on all CPUs.</source>
        <translation>Weiche und harte Seitenfehler auf allen CPUs.</translation>
    </message>
    <message>
        <source>Hardware interrupts on all CPUs.</source>
        <translation>Hardware-Interrupts auf allen CPUs.</translation>
    </message>
    <message>
        <source>This system counts no context switches, page faults or interrupts.</source>
        <translation>Dieses System zählt keine Kontextwechsel, Seitenfehler oder Interrupts.</translation>
    </message>
    <message>
        <source>Under Wine, use the agent for Linux instead.</source>
        <translation>Verwenden Sie unter Wine stattdessen den Agenten für Linux.</translation>
    </message>
    <message>
        <source>Windows does not give the load of %1.</source>
        <translation>Windows liefert die Last von %1 nicht.</translation>
    </message>
    <message>
        <source>That needs Windows 10 1709 or later, and the driver of the GPU&apos;s maker.</source>
        <translation>Das erfordert Windows 10 1709 oder neuer und den Treiber des GPU-Herstellers.</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>NVIDIA-GPUs</translation>
    </message>
    <message>
        <source>The load of its busiest engine, from all programs.</source>
        <translation>Die Last der am stärksten ausgelasteten Engine, durch alle Programme.</translation>
    </message>
    <message>
        <source>The load of the busiest engine of this kind, as Windows books it.</source>
        <translation>Die Last der am stärksten ausgelasteten Engine dieser Art, wie Windows sie verbucht.</translation>
    </message>
    <message>
        <source>This countertop-agent is linked statically, and cannot load NVIDIA&apos;s management library.</source>
        <translation>Dieser countertop-agent ist statisch gelinkt und kann die Verwaltungsbibliothek von NVIDIA nicht laden.</translation>
    </message>
    <message>
        <source>Use the native build of countertop-agent on this machine instead.</source>
        <translation>Verwenden Sie auf diesem Rechner stattdessen den nativen Build von countertop-agent.</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library, %1, cannot be loaded.</source>
        <translation>Die Verwaltungsbibliothek von NVIDIA, %1, kann nicht geladen werden.</translation>
    </message>
    <message>
        <source>Power rails of %1</source>
        <translation>Versorgungsschienen von %1</translation>
    </message>
    <message>
        <source>It counts all processes, not only the chosen one.</source>
        <translation>Zählt alle Prozesse, nicht nur den gewählten.</translation>
    </message>
    <message>
        <source>These events need %1 open files, one for each CPU or thread, and the limit leaves %2.</source>
        <translation>Diese Ereignisse brauchen %1 offene Dateien, eine je CPU oder Thread, das Limit lässt aber nur %2 zu.</translation>
    </message>
    <message>
        <source>Count fewer, or raise the hard limit that &quot;ulimit -Hn&quot; shows.</source>
        <translation>Zählen Sie weniger oder erhöhen Sie das harte Limit, das „ulimit -Hn“ anzeigt.</translation>
    </message>
    <message>
        <source>The PMU of %1 serves many CPUs and knows no process.</source>
        <translation>Die PMU von %1 bedient mehrere CPUs und kennt keine Prozesse.</translation>
    </message>
    <message>
        <source>Leave out &quot;:pid&quot;.</source>
        <translation>Lassen Sie „:pid“ weg.</translation>
    </message>
    <message>
        <source>There is no process %1.</source>
        <translation>Es gibt keinen Prozess %1.</translation>
    </message>
    <message>
        <source>Choose one that is running.</source>
        <translation>Wählen Sie einen laufenden.</translation>
    </message>
    <message>
        <source>No CPU that counts %1 is online.</source>
        <translation>Keine CPU, die %1 zählt, ist aktiv.</translation>
    </message>
    <message>
        <source>See /sys/devices/system/cpu/online, and whether /proc is mounted.</source>
        <translation>Prüfen Sie /sys/devices/system/cpu/online und ob /proc eingehängt ist.</translation>
    </message>
    <message>
        <source>CPU %1 is not online, or does not count this event.</source>
        <translation>CPU %1 ist nicht aktiv oder zählt dieses Ereignis nicht.</translation>
    </message>
    <message>
        <source>The nearest is &quot;:cpu=%1&quot;.</source>
        <translation>Am nächsten kommt „:cpu=%1“.</translation>
    </message>
    <message>
        <source>%1 happens in the kernel, so in user mode it would always read 0.</source>
        <translation>%1 geschieht im Kernel und ergäbe im Benutzermodus daher immer 0.</translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot;.</source>
        <translation>Lassen Sie „:u“ weg.</translation>
    </message>
    <message>
        <source>%1 does not tell user mode from kernel mode.</source>
        <translation>%1 unterscheidet nicht zwischen Benutzer- und Kernelmodus.</translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot; and &quot;:k&quot;.</source>
        <translation>Lassen Sie „:u“ und „:k“ weg.</translation>
    </message>
    <message>
        <source>%1 matches no CPU that is online.</source>
        <translation>%1 passt zu keiner aktiven CPU.</translation>
    </message>
    <message>
        <source>Write &quot;:cpu=*&quot;.</source>
        <translation>Schreiben Sie „:cpu=*“.</translation>
    </message>
    <message>
        <source>%1 stands for over %2 counters.</source>
        <translation>%1 steht für mehr als %2 Zähler.</translation>
    </message>
    <message>
        <source>Spell out more of it, as in perf/%1.</source>
        <translation>Schreiben Sie mehr davon aus, etwa perf/%1.</translation>
    </message>
    <message>
        <source>This machine has no PMU &quot;%1&quot;.</source>
        <translation>Dieser Rechner hat keine PMU „%1“.</translation>
    </message>
    <message>
        <source>See whether /sys is mounted.</source>
        <translation>Prüfen Sie, ob /sys eingehängt ist.</translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;.</source>
        <translation>Am nächsten kommt „%1“.</translation>
    </message>
    <message>
        <source>The CPU&apos;s event of code %1.</source>
        <translation>Das CPU-Ereignis mit dem Code %1.</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;, unless it is a tracepoint. %2</source>
        <translation>Es gibt kein Ereignis „%1“, es sei denn, es ist ein Tracepoint. %2</translation>
    </message>
    <message>
        <source>%1 The nearest other event is perf/%2.</source>
        <translation>%1 Von den anderen Ereignissen kommt perf/%2 am nächsten.</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;.</source>
        <translation>Es gibt kein Ereignis „%1“.</translation>
    </message>
    <message>
        <source>An event is counted on one CPU or for one process.</source>
        <translation>Ein Ereignis wird entweder auf einer CPU oder für einen Prozess gezählt.</translation>
    </message>
    <message>
        <source>Leave out &quot;:%1&quot;.</source>
        <translation>Lassen Sie „:%1“ weg.</translation>
    </message>
    <message>
        <source>&quot;:%1&quot; names no CPU.</source>
        <translation>„:%1“ nennt keine CPU.</translation>
    </message>
    <message>
        <source>Write a number, as in &quot;:cpu=0&quot;, or &quot;:cpu=*&quot; for each.</source>
        <translation>Schreiben Sie eine Nummer, etwa „:cpu=0“, oder „:cpu=*“ für jede einzelne.</translation>
    </message>
    <message>
        <source>&quot;:%1&quot; names no process.</source>
        <translation>„:%1“ nennt keinen Prozess.</translation>
    </message>
    <message>
        <source>Write a process&apos;s number, as in &quot;:pid=1234&quot;.</source>
        <translation>Schreiben Sie eine Prozessnummer, etwa „:pid=1234“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of an event.</source>
        <translation>„%1“ ist nicht die ID eines Ereignisses.</translation>
    </message>
    <message>
        <source>Write it like perf/cycles, perf/cycles:u or perf/msr/tsc/.</source>
        <translation>Schreiben Sie etwa perf/cycles, perf/cycles:u oder perf/msr/tsc/.</translation>
    </message>
    <message>
        <source>The nearest is &quot;:%1&quot;.</source>
        <translation>Am nächsten kommt „:%1“.</translation>
    </message>
    <message>
        <source>%1 on CPU %2</source>
        <translation>%1 auf CPU %2</translation>
    </message>
    <message>
        <source>%1 of process %2</source>
        <translation>%1 von Prozess %2</translation>
    </message>
    <message>
        <source>%1 (user mode)</source>
        <translation>%1 (Benutzermodus)</translation>
    </message>
    <message>
        <source>%1 (kernel mode)</source>
        <translation>%1 (Kernelmodus)</translation>
    </message>
    <message>
        <source>%1 Its PMU counts for the whole machine.</source>
        <translation>%1 Die zugehörige PMU zählt für den ganzen Rechner.</translation>
    </message>
    <message>
        <source>%1 Counted for process %2 and its descendants.</source>
        <translation>%1 Gezählt für Prozess %2 und seine Nachkommen.</translation>
    </message>
    <message>
        <source>%1 Counted for the command and its descendants.</source>
        <translation>%1 Gezählt für den Befehl und seine Nachkommen.</translation>
    </message>
    <message>
        <source>User mode only: kernel.perf_event_paranoid closes the kernel to this user.</source>
        <translation>Nur Benutzermodus: kernel.perf_event_paranoid sperrt den Kernel für diesen Benutzer.</translation>
    </message>
    <message>
        <source>%1 (user mode only)</source>
        <translation>%1 (nur Benutzermodus)</translation>
    </message>
    <message>
        <source>%1 User mode only: kernel.perf_event_paranoid closes the kernel to this user.</source>
        <translation>%1 Nur Benutzermodus: kernel.perf_event_paranoid sperrt den Kernel für diesen Benutzer.</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>Instruktionen je Zyklus</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Stalls</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>Caches</translation>
    </message>
    <message>
        <source>Instructions retired.</source>
        <translation>Abgeschlossene Instruktionen.</translation>
    </message>
    <message>
        <source>Clock cycles while a CPU was not halted.</source>
        <translation>Taktzyklen, in denen eine CPU nicht angehalten war.</translation>
    </message>
    <message>
        <source>Address translation</source>
        <translation>Adressübersetzung</translation>
    </message>
    <message>
        <source>Accesses to the level 1 data cache.</source>
        <translation>Zugriffe auf den L1-Datencache.</translation>
    </message>
    <message>
        <source>Misses in the level 1 data cache.</source>
        <translation>Misses im L1-Datencache.</translation>
    </message>
    <message>
        <source>Accesses to the level 1 instruction cache.</source>
        <translation>Zugriffe auf den L1-Instruktionscache.</translation>
    </message>
    <message>
        <source>Misses in the level 1 instruction cache.</source>
        <translation>Misses im L1-Instruktionscache.</translation>
    </message>
    <message>
        <source>Accesses to the last-level cache.</source>
        <translation>Zugriffe auf den Last-Level-Cache.</translation>
    </message>
    <message>
        <source>Misses in the last-level cache.</source>
        <translation>Misses im Last-Level-Cache.</translation>
    </message>
    <message>
        <source>Lookups in the data TLB.</source>
        <translation>Abfragen des Daten-TLB.</translation>
    </message>
    <message>
        <source>Misses in the data TLB.</source>
        <translation>Misses im Daten-TLB.</translation>
    </message>
    <message>
        <source>Lookups in the instruction TLB.</source>
        <translation>Abfragen des Instruktions-TLB.</translation>
    </message>
    <message>
        <source>Misses in the instruction TLB.</source>
        <translation>Misses im Instruktions-TLB.</translation>
    </message>
    <message>
        <source>Lookups in the branch predictor.</source>
        <translation>Abfragen der Sprungvorhersage.</translation>
    </message>
    <message>
        <source>Misses in the branch predictor.</source>
        <translation>Misses in der Sprungvorhersage.</translation>
    </message>
    <message>
        <source>Accesses that went to memory.</source>
        <translation>Zugriffe, die an den Speicher gingen.</translation>
    </message>
    <message>
        <source>Accesses that went to another NUMA node&apos;s memory.</source>
        <translation>Zugriffe, die an den Speicher eines anderen NUMA-Knotens gingen.</translation>
    </message>
    <message>
        <source>%1 loads</source>
        <translation>%1 Lesezugriffe</translation>
    </message>
    <message>
        <source>%1 load misses</source>
        <translation>%1 Lese-Misses</translation>
    </message>
    <message>
        <source>%1 stores</source>
        <translation>%1 Schreibzugriffe</translation>
    </message>
    <message>
        <source>%1 store misses</source>
        <translation>%1 Schreib-Misses</translation>
    </message>
    <message>
        <source>%1 prefetches</source>
        <translation>%1 Prefetches</translation>
    </message>
    <message>
        <source>%1 prefetch misses</source>
        <translation>%1 Prefetch-Misses</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>Scheduler</translation>
    </message>
    <message>
        <source>Switches from one task to another.</source>
        <translation>Wechsel von einem Task zum anderen.</translation>
    </message>
    <message>
        <source>Control group switches</source>
        <translation>Cgroup-Wechsel</translation>
    </message>
    <message>
        <source>Switches to a task of another control group.</source>
        <translation>Wechsel zu einem Task einer anderen Control Group.</translation>
    </message>
    <message>
        <source>Task clock</source>
        <translation>Task-Zeit</translation>
    </message>
    <message>
        <source>Time on a CPU. Unless a process is counted, idle time is a part of it.</source>
        <translation>Zeit auf einer CPU. Wird nicht für einen Prozess gezählt, gehört der Leerlauf dazu.</translation>
    </message>
    <message>
        <source>CPU clock time</source>
        <translation>Zeit der CPU-Uhr</translation>
    </message>
    <message>
        <source>Time by each CPU&apos;s own clock. Unless a process is counted, idle time is a part of it.</source>
        <translation>Zeit nach der eigenen Uhr jeder CPU. Wird nicht für einen Prozess gezählt, gehört der Leerlauf dazu.</translation>
    </message>
    <message>
        <source>Run &quot;sudo sysctl kernel.perf_event_paranoid=1&quot;. It lasts until the next boot, and lets every local user count their own processes&apos; events, in the kernel too.</source>
        <translation>Führen Sie „sudo sysctl kernel.perf_event_paranoid=1“ aus. Das gilt bis zum Neustart und erlaubt jedem lokalen Benutzer, die Ereignisse eigener Prozesse zu zählen, auch im Kernel.</translation>
    </message>
    <message>
        <source>The whole machine&apos;s perf events are closed to this user: kernel.perf_event_paranoid is %1.</source>
        <translation>Die perf-Ereignisse des ganzen Rechners sind für diesen Benutzer gesperrt: kernel.perf_event_paranoid ist %1.</translation>
    </message>
    <message>
        <source>Count a process of your own with --pid, or run &quot;sudo sysctl kernel.perf_event_paranoid=0&quot;. That lasts until the next boot, and lets every local user count the whole machine&apos;s events.</source>
        <translation>Zählen Sie mit --pid einen eigenen Prozess oder führen Sie „sudo sysctl kernel.perf_event_paranoid=0“ aus. Das gilt bis zum Neustart und erlaubt jedem lokalen Benutzer, die Ereignisse des ganzen Rechners zu zählen.</translation>
    </message>
    <message>
        <source>Events in the kernel are closed to this user: kernel.perf_event_paranoid is 2.</source>
        <translation>Ereignisse im Kernel sind für diesen Benutzer gesperrt: kernel.perf_event_paranoid ist 2.</translation>
    </message>
    <message>
        <source>This user may not watch process %1.</source>
        <translation>Dieser Benutzer darf Prozess %1 nicht beobachten.</translation>
    </message>
    <message>
        <source>Choose a process of your own, or count it as root.</source>
        <translation>Wählen Sie einen eigenen Prozess oder zählen Sie als root.</translation>
    </message>
    <message>
        <source>The limit on open files leaves no room for perf events.</source>
        <translation>Das Limit für offene Dateien lässt keinen Platz für perf-Ereignisse.</translation>
    </message>
    <message>
        <source>Raise the hard limit that &quot;ulimit -Hn&quot; shows.</source>
        <translation>Erhöhen Sie das harte Limit, das „ulimit -Hn“ anzeigt.</translation>
    </message>
    <message>
        <source>The kernel cannot count %1.</source>
        <translation>Der Kernel kann %1 nicht zählen.</translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot; and &quot;:k&quot;: not every PMU tells the modes apart.</source>
        <translation>Lassen Sie „:u“ und „:k“ weg: Nicht jede PMU unterscheidet die Modi.</translation>
    </message>
    <message>
        <source>The kernel cannot count %1 on this machine.</source>
        <translation>Der Kernel kann %1 auf diesem Rechner nicht zählen.</translation>
    </message>
    <message>
        <source>&quot;countertop list&quot; shows the events that it can.</source>
        <translation>„countertop list“ zeigt die Ereignisse, die er zählen kann.</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>Modifikatoren</translation>
    </message>
    <message>
        <source>Sets the bits %1 of %2.</source>
        <translation>Setzt die Bits %1 von %2.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>With neither mode chosen, both are counted where that is allowed.</source>
        <translation>Ist kein Modus gewählt, werden beide gezählt, soweit erlaubt.</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Counts all that runs on one CPU.</source>
        <translation>Zählt alles, was auf einer CPU läuft.</translation>
    </message>
    <message>
        <source>Counts one process with its threads and descendants.</source>
        <translation>Zählt einen Prozess mit seinen Threads und Nachkommen.</translation>
    </message>
    <message>
        <source>Events of other PMUs</source>
        <translation>Ereignisse anderer PMUs</translation>
    </message>
    <message>
        <source>Added events</source>
        <translation>Hinzugefügte Ereignisse</translation>
    </message>
    <message>
        <source>An event of the PMU %1.</source>
        <translation>Ein Ereignis der PMU %1.</translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation>Ereignisse von %1</translation>
    </message>
    <message>
        <source>%1 is a momentary value, and no count.</source>
        <translation>%1 ist ein Momentanwert und keine Anzahl.</translation>
    </message>
    <message>
        <source>Read it with &quot;perf stat&quot;.</source>
        <translation>Lesen Sie ihn mit „perf stat“.</translation>
    </message>
    <message>
        <source>The event %1 of the PMU %2.</source>
        <translation>Das Ereignis %1 der PMU %2.</translation>
    </message>
    <message>
        <source>The event %1 of the PMU %2, counted in &quot;%3&quot;.</source>
        <translation>Das Ereignis %1 der PMU %2, gezählt in „%3“.</translation>
    </message>
    <message>
        <source>The term &quot;%1&quot; goes into %2, which is not supported.</source>
        <translation>Der Parameter „%1“ gehört in %2, was nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Lassen Sie ihn weg.</translation>
    </message>
    <message>
        <source>The term &quot;%1&quot; of %2 needs a number that fits.</source>
        <translation>Der Parameter „%1“ von %2 erfordert eine passende Zahl.</translation>
    </message>
    <message>
        <source>Write from %1=0 to %1=%2.</source>
        <translation>Möglich ist %1=0 bis %1=%2.</translation>
    </message>
    <message>
        <source>The PMU %1 has no event or term &quot;%2&quot;.</source>
        <translation>Die PMU %1 hat weder ein Ereignis noch einen Parameter „%2“.</translation>
    </message>
    <message>
        <source>The kernel&apos;s list of tracepoints is closed to this user.</source>
        <translation>Die Tracepoint-Liste des Kernels ist für diesen Benutzer gesperrt.</translation>
    </message>
    <message>
        <source>Count them as root.</source>
        <translation>Zählen Sie sie als root.</translation>
    </message>
    <message>
        <source>Tracepoints need tracefs, which is not mounted.</source>
        <translation>Tracepoints erfordern tracefs, das nicht eingehängt ist.</translation>
    </message>
    <message>
        <source>Run &quot;sudo mount -t tracefs nodev /sys/kernel/tracing&quot;.</source>
        <translation>Führen Sie „sudo mount -t tracefs nodev /sys/kernel/tracing“ aus.</translation>
    </message>
    <message>
        <source>What the kernel&apos;s tracepoint %1 counts: as a rule, its hits.</source>
        <translation>Was der Kernel-Tracepoint %1 zählt: in der Regel seine Treffer.</translation>
    </message>
    <message>
        <source>Tracepoints of %1</source>
        <translation>Tracepoints von %1</translation>
    </message>
    <message>
        <source>&quot;:%1&quot; is out of range for %2.</source>
        <translation>„:%1“ liegt für %2 außerhalb des gültigen Bereichs.</translation>
    </message>
    <message>
        <source>The highest is &quot;:%1=%2&quot;.</source>
        <translation>Das Maximum ist „:%1=%2“.</translation>
    </message>
    <message>
        <source>&quot;:%1&quot; does not go with the rest of %2.</source>
        <translation>„:%1“ passt nicht zum Rest von %2.</translation>
    </message>
    <message>
        <source>%1 needs a mask that suits it.</source>
        <translation>%1 erfordert eine passende Maske.</translation>
    </message>
    <message>
        <source>One choice is perf/%1.</source>
        <translation>Eine Möglichkeit ist perf/%1.</translation>
    </message>
    <message>
        <source>libpfm4 cannot encode %1 for this kernel.</source>
        <translation>libpfm4 kann %1 für diesen Kernel nicht codieren.</translation>
    </message>
    <message>
        <source>See whether its PMU is in /sys/bus/event_source/devices.</source>
        <translation>Prüfen Sie, ob die zugehörige PMU in /sys/bus/event_source/devices steht.</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 antwortet nicht.</translation>
    </message>
    <message>
        <source>Its counters appear once it does. If it never does, see the system log, and reload its driver or reboot.</source>
        <translation>Die Zähler erscheinen, sobald eine Antwort kommt. Bleibt sie aus, sehen Sie im Systemprotokoll nach und laden Sie den Treiber neu oder starten Sie neu.</translation>
    </message>
    <message>
        <source>A counter needs an &quot;id&quot;: up to 200 bytes of text, without @.</source>
        <translation>Ein Zähler braucht eine „id“: bis zu 200 Bytes Text, ohne @.</translation>
    </message>
    <message>
        <source>%1 needs a &quot;kind&quot;: &quot;level&quot; for a value that holds, or &quot;amount&quot; for what accrues.</source>
        <translation>%1 braucht ein „kind“: „level“ für einen anhaltenden Wert oder „amount“ für eine anfallende Menge.</translation>
    </message>
    <message>
        <source>%1 needs a &quot;unit&quot; without a prefix: count, J, W, Hz, B, s, V, A, °C, %, dBm or RPM.</source>
        <translation>%1 braucht eine „unit“ ohne Präfix: count, J, W, Hz, B, s, V, A, °C, %, dBm oder RPM.</translation>
    </message>
    <message>
        <source>The &quot;role&quot; of %1 is unknown or does not suit its unit; leave it out.</source>
        <translation>Die „role“ von %1 ist unbekannt oder passt nicht zur Einheit; lassen Sie sie weg.</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Sent by a stream.</source>
        <translation>Von einem Stream gesendet.</translation>
    </message>
    <message>
        <source>The line is longer than 2 MiB. End each JSON object with a newline, and spread a long list of counters over several lines.</source>
        <translation>Die Zeile ist länger als 2 MiB. Beenden Sie jedes JSON-Objekt mit einem Zeilenumbruch und verteilen Sie eine lange Zählerliste auf mehrere Zeilen.</translation>
    </message>
    <message>
        <source>Its time lies far beyond that of the lines around it, so the line is left out.</source>
        <translation>Ihre Zeit liegt weit nach der der Nachbarzeilen, daher wird die Zeile ausgelassen.</translation>
    </message>
    <message>
        <source>The last line is cut off, and is left out.</source>
        <translation>Die letzte Zeile ist abgeschnitten und wird ausgelassen.</translation>
    </message>
    <message>
        <source>The line is not one JSON object, and is left out.</source>
        <translation>Die Zeile ist kein einzelnes JSON-Objekt und wird ausgelassen.</translation>
    </message>
    <message>
        <source>No stream has begun within 10,000 lines; its first line is {&quot;countertop&quot;: 1}.</source>
        <translation>Innerhalb von 10.000 Zeilen hat kein Stream begonnen; seine erste Zeile lautet {&quot;countertop&quot;: 1}.</translation>
    </message>
    <message>
        <source>&quot;counters&quot; and &quot;values&quot; need a line each; these values are left out.</source>
        <translation>„counters“ und „values“ brauchen je eine eigene Zeile; diese Werte werden ausgelassen.</translation>
    </message>
    <message>
        <source>The stream has format %1, and this Countertop reads up to %2; update Countertop.</source>
        <translation>Der Stream hat Format %1, dieses Countertop liest aber nur bis %2; aktualisieren Sie Countertop.</translation>
    </message>
    <message>
        <source>&quot;countertop&quot; has to be the number of the stream&apos;s format: {&quot;countertop&quot;: 1}.</source>
        <translation>„countertop“ muss die Nummer des Stream-Formats sein: {&quot;countertop&quot;: 1}.</translation>
    </message>
    <message>
        <source>&quot;counters&quot; has to be a list, such as [{&quot;id&quot;: &quot;plug/power&quot;, &quot;kind&quot;: &quot;level&quot;, &quot;unit&quot;: &quot;W&quot;}].</source>
        <translation>„counters“ muss eine Liste sein, etwa [{&quot;id&quot;: &quot;plug/power&quot;, &quot;kind&quot;: &quot;level&quot;, &quot;unit&quot;: &quot;W&quot;}].</translation>
    </message>
    <message>
        <source>The stream has more than 20,000 counters; send fewer.</source>
        <translation>Der Stream hat mehr als 20.000 Zähler; senden Sie weniger.</translation>
    </message>
    <message>
        <source>%1 keeps its first kind and unit; give the new counter another id.</source>
        <translation>%1 behält seine erste Art und Einheit; geben Sie dem neuen Zähler eine andere ID.</translation>
    </message>
    <message>
        <source>Its time lies more than a year from the line before, so the line is left out.</source>
        <translation>Ihre Zeit liegt mehr als ein Jahr von der vorigen Zeile entfernt, daher wird die Zeile ausgelassen.</translation>
    </message>
    <message>
        <source>The line has no &quot;t&quot;, a number of nanoseconds below 4e18, and is left out.</source>
        <translation>Die Zeile hat kein „t“ (eine Zahl von Nanosekunden unter 4e18) und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Its time goes backwards, so the line is left out; use a clock that only goes forward.</source>
        <translation>Ihre Zeit läuft rückwärts, daher wird die Zeile ausgelassen; verwenden Sie eine Uhr, die nur vorwärts läuft.</translation>
    </message>
    <message>
        <source>&quot;values&quot; has to be an object, such as {&quot;plug/power&quot;: 40.5}.</source>
        <translation>„values“ muss ein Objekt sein, etwa {&quot;plug/power&quot;: 40.5}.</translation>
    </message>
    <message>
        <source>%1 is unknown, so its value is left out; declare it in a &quot;counters&quot; line first.</source>
        <translation>%1 ist unbekannt, daher wird der Wert ausgelassen; deklarieren Sie den Zähler zuerst in einer „counters“-Zeile.</translation>
    </message>
    <message>
        <source>The value of %1 is not a number of up to 1e30, and leaves a gap.</source>
        <translation>Der Wert von %1 ist keine Zahl bis 1e30 und hinterlässt eine Lücke.</translation>
    </message>
    <message>
        <source>The row has no length, an unknown counter or no number, and is left out.</source>
        <translation>Die Zeile hat keine Dauer, einen unbekannten Zähler oder keine Zahl und wird ausgelassen.</translation>
    </message>
    <message>
        <source>A &quot;mark&quot; has to be text, and this one is left out.</source>
        <translation>„mark“ muss Text sein; dieser Marker wird ausgelassen.</translation>
    </message>
    <message>
        <source>The stream has more than 100,000 marks; send what is so frequent as a counter.</source>
        <translation>Der Stream hat mehr als 100.000 Marker; senden Sie so Häufiges als Zähler.</translation>
    </message>
    <message>
        <source>The mark is cut to 4,000 bytes.</source>
        <translation>Der Marker wird auf 4000 Bytes gekürzt.</translation>
    </message>
    <message>
        <source>The whole stream lasts under 0.1 ms; check that &quot;t&quot; is in nanoseconds.</source>
        <translation>Der ganze Stream dauert weniger als 0,1 ms; prüfen Sie, ob „t“ in Nanosekunden angegeben ist.</translation>
    </message>
    <message>
        <source>Faults in all: %1.</source>
        <translation>Fehler insgesamt: %1.</translation>
    </message>
    <message>
        <source>More than 100,000 lines fall into one second; check that &quot;t&quot; is in nanoseconds and moves on, or send fewer.</source>
        <translation>Mehr als 100.000 Zeilen fallen in eine Sekunde; prüfen Sie, ob „t“ in Nanosekunden angegeben ist und fortschreitet, oder senden Sie weniger.</translation>
    </message>
    <message>
        <source>From here on, faults are only counted.</source>
        <translation>Ab hier werden Fehler nur noch gezählt.</translation>
    </message>
    <message>
        <source>Free memory, and caches that can be dropped at once.</source>
        <translation>Freier Speicher und sofort verwerfbare Caches.</translation>
    </message>
    <message>
        <source>The stream lasts for more than ten years; check its times.</source>
        <translation>Der Stream dauert mehr als zehn Jahre; prüfen Sie seine Zeiten.</translation>
    </message>
    <message>
        <source>The Adreno with the id %1 is unknown, and so are its counters.</source>
        <translation>Die Adreno mit der ID %1 ist unbekannt, ebenso ihre Zähler.</translation>
    </message>
    <message>
        <source>A newer Countertop may know it.</source>
        <translation>Ein neueres Countertop kennt sie vielleicht.</translation>
    </message>
    <message>
        <source>GPU top clock</source>
        <translation>GPU-Höchsttakt</translation>
    </message>
    <message>
        <source>The highest clock that the GPU can be set to.</source>
        <translation>Der höchste Takt, auf den sich die GPU einstellen lässt.</translation>
    </message>
    <message>
        <source>Shader cores</source>
        <translation>Shader-Kerne</translation>
    </message>
    <message>
        <source>How many this model has, as Mesa reckons.</source>
        <translation>Wie viele dieses Modell nach der Zählweise von Mesa hat.</translation>
    </message>
    <message>
        <source>This driver does not offer the %1 group.</source>
        <translation>Dieser Treiber bietet die Gruppe %1 nicht an.</translation>
    </message>
    <message>
        <source>&apos;countertop list&apos; shows the groups that it does.</source>
        <translation>„countertop list“ zeigt die Gruppen, die er anbietet.</translation>
    </message>
    <message>
        <source>The driver or other programs hold all slots of the %1 group.</source>
        <translation>Der Treiber oder andere Programme belegen alle Slots der Gruppe %1.</translation>
    </message>
    <message>
        <source>What they count can be read too, and &apos;countertop list&apos; shows it.</source>
        <translation>Was sie zählen, lässt sich mitlesen; „countertop list“ zeigt es.</translation>
    </message>
    <message>
        <source>GPU busy, of its top clock</source>
        <translation>GPU beschäftigt, vom Höchsttakt</translation>
    </message>
    <message>
        <source>Busy cycles as a share of the top clock, not of the time: fully busy at half speed reads 50 %. The driver&apos;s own figure cannot be read here. Reading this wakes the GPU.</source>
        <translation>Aktive Zyklen als Anteil am Höchsttakt, nicht an der Zeit: Volle Auslastung bei halbem Takt ergibt 50 %. Der Wert des Treibers ist hier nicht lesbar. Das Lesen weckt die GPU.</translation>
    </message>
    <message>
        <source>KGSL offers none of the %1&apos;s counters.</source>
        <translation>KGSL bietet keinen der Zähler der %1 an.</translation>
    </message>
    <message>
        <source>They can be counted from the 5xx generation on, unless SELinux forbids it.</source>
        <translation>Sie lassen sich ab der Generation 5xx zählen, sofern SELinux es nicht verbietet.</translation>
    </message>
    <message>
        <source>The msm driver has no counters for the %1.</source>
        <translation>Der msm-Treiber hat keine Zähler für die %1.</translation>
    </message>
    <message>
        <source>It has them from the 6xx generation on, and KGSL from the 5xx.</source>
        <translation>Er hat sie ab der Generation 6xx, KGSL ab 5xx.</translation>
    </message>
    <message>
        <source>This kernel&apos;s msm driver has no counter stream.</source>
        <translation>Der msm-Treiber dieses Kernels hat keinen Zähler-Stream.</translation>
    </message>
    <message>
        <source>It needs Linux 7.2 or later.</source>
        <translation>Das erfordert Linux 7.2 oder neuer.</translation>
    </message>
    <message>
        <source>Adreno counters</source>
        <translation>Adreno-Zähler</translation>
    </message>
    <message>
        <source>This machine has no Adreno GPU.</source>
        <translation>Dieser Rechner hat keine Adreno-GPU.</translation>
    </message>
    <message>
        <source>Use --connect to read one that has, such as a phone.</source>
        <translation>Lesen Sie mit --connect ein Gerät aus, das eine hat, etwa ein Smartphone.</translation>
    </message>
    <message>
        <source>Countable %1 of the GPU&apos;s %2 (%3), for all programs together.</source>
        <translation>Countable %1 des GPU-Blocks %2 (%3), für alle Programme zusammen.</translation>
    </message>
    <message>
        <source>Adreno %1</source>
        <translation>Adreno %1</translation>
    </message>
    <message>
        <source>The %1 has no countable %2.</source>
        <translation>Die %1 hat kein Countable %2.</translation>
    </message>
    <message>
        <source>The nearest is %1; &apos;countertop list --hardware %2&apos; shows them all.</source>
        <translation>Am nächsten kommt %1; „countertop list --hardware %2“ zeigt alle.</translation>
    </message>
    <message>
        <source>There is no catalogue of the %1&apos;s counters.</source>
        <translation>Für die Zähler der %1 gibt es keinen Katalog.</translation>
    </message>
    <message>
        <source>These generations have one: %1.</source>
        <translation>Diese Generationen haben einen: %1.</translation>
    </message>
    <message>
        <source>%1 refuses: %2.</source>
        <translation>%1 verweigert den Zugriff: %2.</translation>
    </message>
    <message>
        <source>Run as root, or as a user who may open it.</source>
        <translation>Führen Sie das Programm als root aus oder als Benutzer, der die Datei öffnen darf.</translation>
    </message>
    <message>
        <source>See the kernel&apos;s log for what its driver says.</source>
        <translation>Sehen Sie im Kernel-Protokoll nach, was der Treiber meldet.</translation>
    </message>
    <message>
        <source>Another program has taken slots of the %1 group.</source>
        <translation>Ein anderes Programm hat Slots der Gruppe %1 belegt.</translation>
    </message>
    <message>
        <source>End the other profiler; counting goes on once they are free.</source>
        <translation>Beenden Sie den anderen Profiler; sobald sie frei sind, wird weitergezählt.</translation>
    </message>
    <message>
        <source>KGSL&apos;s switch for performance counters is off.</source>
        <translation>Der KGSL-Schalter für Performance-Zähler ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>As root, run &quot;echo 1 &gt; /sys/class/kgsl/kgsl-3d0/perfcounter&quot;, which restarts the GPU.</source>
        <translation>Führen Sie als root „echo 1 &gt; /sys/class/kgsl/kgsl-3d0/perfcounter“ aus; das startet die GPU neu.</translation>
    </message>
    <message>
        <source>%1 sent a sample of the wrong length.</source>
        <translation>%1 hat einen Messwert falscher Länge gesendet.</translation>
    </message>
    <message>
        <source>Its stream is opened anew.</source>
        <translation>Der Stream wird neu geöffnet.</translation>
    </message>
    <message>
        <source>The GPU&apos;s counters show what all users do, and need CAP_PERFMON.</source>
        <translation>Die Zähler der GPU zeigen, was alle Benutzer tun, und erfordern CAP_PERFMON.</translation>
    </message>
    <message>
        <source>Run as root, or &quot;sudo setcap cap_perfmon=ep&quot; on countertop-agent and connect to that.</source>
        <translation>Führen Sie das Programm als root aus oder wenden Sie „sudo setcap cap_perfmon=ep“ auf countertop-agent an und verbinden Sie sich mit diesem.</translation>
    </message>
    <message>
        <source>Another program has the GPU&apos;s only counter stream.</source>
        <translation>Ein anderes Programm belegt den einzigen Zähler-Stream der GPU.</translation>
    </message>
    <message>
        <source>End the other profiler; counting goes on once it is free.</source>
        <translation>Beenden Sie den anderen Profiler; sobald der Stream frei ist, wird weitergezählt.</translation>
    </message>
    <message>
        <source>Other programs have reserved the slots.</source>
        <translation>Andere Programme haben die Slots reserviert.</translation>
    </message>
    <message>
        <source>End those that query performance counters; counting goes on once they are free.</source>
        <translation>Beenden Sie die, die Performance-Zähler abfragen; sobald die Slots frei sind, wird weitergezählt.</translation>
    </message>
    <message>
        <source>This kernel&apos;s msm driver has no counter tables for this GPU.</source>
        <translation>Der msm-Treiber dieses Kernels hat keine Zählertabellen für diese GPU.</translation>
    </message>
    <message>
        <source>A newer kernel may have them.</source>
        <translation>Ein neuerer Kernel hat sie vielleicht.</translation>
    </message>
    <message>
        <source>Video engine load (amvx)</source>
        <translation>Last der Video-Engine (amvx)</translation>
    </message>
    <message>
        <source>Only root can read debugfs. Use Unlock, or run the agent as root.</source>
        <translation>Nur root kann debugfs lesen. Wählen Sie „Freischalten“ oder führen Sie den Agenten als root aus.</translation>
    </message>
    <message>
        <source>Run &quot;sudo mount -t debugfs none /sys/kernel/debug&quot;. If it is mounted, this build of the driver publishes no load.</source>
        <translation>Führen Sie „sudo mount -t debugfs none /sys/kernel/debug“ aus. Ist es schon eingehängt, stellt dieser Build des Treibers keine Last bereit.</translation>
    </message>
    <message>
        <source>Mali video engine</source>
        <translation>Mali-Video-Engine</translation>
    </message>
    <message>
        <source>Video engine connected</source>
        <translation>Video-Engine verbunden</translation>
    </message>
    <message>
        <source>Video engine disconnected</source>
        <translation>Video-Engine getrennt</translation>
    </message>
    <message>
        <source>The video engine&apos;s raw stream ends here: %1</source>
        <translation>Der Roh-Stream der Video-Engine endet hier: %1</translation>
    </message>
    <message>
        <source>%1. It stays a gap: the engine is asked for it, but the format of the answer has no public definition.</source>
        <translation>%1. Bleibt eine Lücke: Der Wert wird bei der Engine angefragt, aber das Format der Antwort ist nicht öffentlich definiert.</translation>
    </message>
    <message>
        <source>Mali-V500, not decoded</source>
        <translation>Mali-V500, nicht decodiert</translation>
    </message>
    <message>
        <source>The engine&apos;s answer has no public definition, so there are no values; mali-video/received counts its bytes, and --mali-video-raw keeps them.</source>
        <translation>Die Antwort der Engine ist nicht öffentlich definiert, daher gibt es keine Werte; mali-video/received zählt ihre Bytes, und --mali-video-raw speichert sie.</translation>
    </message>
    <message>
        <source>Bytes received</source>
        <translation>Empfangene Bytes</translation>
    </message>
    <message>
        <source>What a Mali-V500&apos;s instrumentation sends, which is not video and cannot be decoded. It is asked for the selected entries, or for all if none is.</source>
        <translation>Was die Instrumentierung einer Mali-V500 sendet; es ist kein Video und lässt sich nicht decodieren. Angefragt werden die ausgewählten Einträge oder, ohne Auswahl, alle.</translation>
    </message>
    <message>
        <source>Video engine</source>
        <translation>Video-Engine</translation>
    </message>
    <message>
        <source>Whether a Mali-V500&apos;s instrumentation is connected. It is there only while a program uses the engine through an instrumented library.</source>
        <translation>Ob die Instrumentierung einer Mali-V500 verbunden ist. Es gibt sie nur, solange ein Programm die Engine über eine instrumentierte Bibliothek nutzt.</translation>
    </message>
    <message>
        <source>Video engine load</source>
        <translation>Last der Video-Engine</translation>
    </message>
    <message>
        <source>The share of the last second that the video engine was busy, from the amvx driver of the Mali-V500&apos;s successors.</source>
        <translation>Der Anteil der letzten Sekunde, in dem die Video-Engine beschäftigt war, aus dem amvx-Treiber der Nachfolger der Mali-V500.</translation>
    </message>
    <message>
        <source>Give gator&apos;s events-Mali-V500.xml, or a file like it of up to 16 MiB with up to 1,000 entries.</source>
        <translation>Geben Sie events-Mali-V500.xml von gator an oder eine gleichartige Datei mit bis zu 16 MiB und bis zu 1000 Einträgen.</translation>
    </message>
    <message>
        <source>%1, line %2: the event is cut off, or lacks a quote.</source>
        <translation>%1, Zeile %2: Das Ereignis ist abgeschnitten, oder ein Anführungszeichen fehlt.</translation>
    </message>
    <message>
        <source>%1, line %2: %3 does not end in cnt, evn or act and a number.</source>
        <translation>%1, Zeile %2: %3 endet nicht auf cnt, evn oder act und eine Zahl.</translation>
    </message>
    <message>
        <source>%1 has too many entries.</source>
        <translation>%1 hat zu viele Einträge.</translation>
    </message>
    <message>
        <source>%1 has no event whose counter begins with ARM_Mali-V500_.</source>
        <translation>%1 enthält kein Ereignis, dessen Zähler mit ARM_Mali-V500_ beginnt.</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>A raw stream replaces no file; remove it, or choose another name.</source>
        <translation>Ein Roh-Stream ersetzt keine Datei; entfernen Sie sie oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be made.</source>
        <translation>„%1“ kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Name a file in a folder that you may write to.</source>
        <translation>Nennen Sie eine Datei in einem Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a socket.</source>
        <translation>„%1“ ist als Socket-Name ungültig.</translation>
    </message>
    <message>
        <source>Give from 1 to 90 bytes.</source>
        <translation>Geben Sie 1 bis 90 Bytes an.</translation>
    </message>
    <message>
        <source>There is no Mali video engine here: no /dev/mv500, and no amvx driver.</source>
        <translation>Hier gibt es keine Mali-Video-Engine: kein /dev/mv500 und keinen amvx-Treiber.</translation>
    </message>
    <message>
        <source>Load its driver, or use --connect to reach a device that has one.</source>
        <translation>Laden Sie ihren Treiber oder verbinden Sie sich über --connect mit einem Gerät, das eine hat.</translation>
    </message>
    <message>
        <source>The Mali video engine has no %1.</source>
        <translation>Die Mali-Video-Engine hat kein %1.</translation>
    </message>
    <message>
        <source>It has cnt0 to cnt20, evn0 to evn4, act0, act1, received, connected and load, each after mali-video/.</source>
        <translation>Sie hat cnt0 bis cnt20, evn0 bis evn4, act0, act1, received, connected und load, jeweils nach mali-video/.</translation>
    </message>
    <message>
        <source>Mali video engine (V500)</source>
        <translation>Mali-Video-Engine (V500)</translation>
    </message>
    <message>
        <source>SP_daemon sends no GPU counters. They need the vendor&apos;s plug-in libgameservice_gpucounter_plugin.z.so; without it, leave out -gc.</source>
        <translation>SP_daemon sendet keine GPU-Zähler. Sie erfordern das Hersteller-Plug-in libgameservice_gpucounter_plugin.z.so; fehlt es, lassen Sie -gc weg.</translation>
    </message>
    <message>
        <source>SP_daemon has broken off; check the cable, and that no other SP_daemon was started, which would end this one.</source>
        <translation>SP_daemon ist abgebrochen; prüfen Sie das Kabel und ob ein anderer SP_daemon gestartet wurde, der diesen beenden würde.</translation>
    </message>
    <message>
        <source>SP_daemon refuses its options (%1); &apos;SP_daemon --help&apos; lists those that it has.</source>
        <translation>SP_daemon lehnt seine Optionen ab (%1); „SP_daemon --help“ listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>SP_daemon refuses to run (%1); turn on developer mode in the device&apos;s settings.</source>
        <translation>SP_daemon verweigert den Start (%1); schalten Sie in den Einstellungen des Geräts den Entwicklermodus ein.</translation>
    </message>
    <message>
        <source>SP_daemon has ended without printing anything; give it a number of rounds and what to read, as in &apos;SP_daemon -N 3600 -g -p&apos;.</source>
        <translation>SP_daemon endete ohne Ausgabe; geben Sie eine Anzahl von Runden an und was gelesen werden soll, etwa „SP_daemon -N 3600 -g -p“.</translation>
    </message>
    <message>
        <source>SmartPerf has no %1.</source>
        <translation>SmartPerf hat kein %1.</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>Am nächsten kommt %1.</translation>
    </message>
    <message>
        <source>SmartPerf (OpenHarmony&apos;s SP_daemon)</source>
        <translation>SmartPerf (SP_daemon von OpenHarmony)</translation>
    </message>
    <message>
        <source>GPU work</source>
        <translation>GPU-Arbeit</translation>
    </message>
    <message>
        <source>GPU active</source>
        <translation>GPU aktiv</translation>
    </message>
    <message>
        <source>Probably the GPU&apos;s active cycles. The daemon names no unit, so it is a plain count.</source>
        <translation>Wahrscheinlich die aktiven Zyklen der GPU. Der Daemon nennt keine Einheit, daher ist es eine reine Anzahl.</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>Draw-Calls</translation>
    </message>
    <message>
        <source>The draw calls that the GPU took.</source>
        <translation>Die von der GPU angenommenen Draw-Calls.</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>Primitive</translation>
    </message>
    <message>
        <source>The primitives that the GPU took.</source>
        <translation>Die von der GPU angenommenen Primitive.</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>Vertices</translation>
    </message>
    <message>
        <source>The vertices that the GPU took.</source>
        <translation>Die von der GPU angenommenen Vertices.</translation>
    </message>
    <message>
        <source>GPU instructions</source>
        <translation>GPU-Instruktionen</translation>
    </message>
    <message>
        <source>Presumably the GPU&apos;s instructions; the daemon does not say.</source>
        <translation>Vermutlich die Instruktionen der GPU; der Daemon gibt es nicht an.</translation>
    </message>
    <message>
        <source>GPU load (counters)</source>
        <translation>GPU-Last (Zähler)</translation>
    </message>
    <message>
        <source>The GPU&apos;s load, from the vendor&apos;s counter plug-in.</source>
        <translation>Die GPU-Last laut dem Zähler-Plug-in des Herstellers.</translation>
    </message>
    <message>
        <source>Vertex load</source>
        <translation>Vertex-Last</translation>
    </message>
    <message>
        <source>The GPU&apos;s load from vertex work.</source>
        <translation>Die GPU-Last durch Vertex-Arbeit.</translation>
    </message>
    <message>
        <source>Fragment load</source>
        <translation>Fragment-Last</translation>
    </message>
    <message>
        <source>The GPU&apos;s load from fragment work.</source>
        <translation>Die GPU-Last durch Fragment-Arbeit.</translation>
    </message>
    <message>
        <source>Compute load</source>
        <translation>Compute-Last</translation>
    </message>
    <message>
        <source>The GPU&apos;s load from compute work.</source>
        <translation>Die GPU-Last durch Compute-Arbeit.</translation>
    </message>
    <message>
        <source>Texture load</source>
        <translation>Textur-Last</translation>
    </message>
    <message>
        <source>The load of the GPU&apos;s texturing.</source>
        <translation>Die Last der Texturierung der GPU.</translation>
    </message>
    <message>
        <source>GPU memory traffic</source>
        <translation>GPU-Speicherverkehr</translation>
    </message>
    <message>
        <source>GPU memory reads</source>
        <translation>GPU-Speicher gelesen</translation>
    </message>
    <message>
        <source>What the GPU read, in bytes or a multiple. The daemon names no unit, so it is a plain count.</source>
        <translation>Was die GPU gelesen hat, in Bytes oder einem Vielfachen. Der Daemon nennt keine Einheit, daher ist es eine reine Anzahl.</translation>
    </message>
    <message>
        <source>GPU memory writes</source>
        <translation>GPU-Speicher geschrieben</translation>
    </message>
    <message>
        <source>What the GPU wrote, in bytes or a multiple. The daemon names no unit, so it is a plain count.</source>
        <translation>Was die GPU geschrieben hat, in Bytes oder einem Vielfachen. Der Daemon nennt keine Einheit, daher ist es eine reine Anzahl.</translation>
    </message>
    <message>
        <source>GPU memory bandwidth used</source>
        <translation>Genutzte GPU-Speicherbandbreite</translation>
    </message>
    <message>
        <source>The share of the memory&apos;s bandwidth that the GPU used. Only gpu_counter.csv has it; the daemon does not print it.</source>
        <translation>Der von der GPU genutzte Anteil der Speicherbandbreite. Er steht nur in gpu_counter.csv; der Daemon gibt ihn nicht aus.</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Akku</translation>
    </message>
    <message>
        <source>Battery power</source>
        <translation>Akkuleistung</translation>
    </message>
    <message>
        <source>The battery&apos;s current times its voltage, without a sign.</source>
        <translation>Strom mal Spannung des Akkus, ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>It flows out of the battery or into it, and is the device&apos;s draw only with no cable plugged in.</source>
        <translation>Sie fließt aus dem Akku oder in ihn hinein und ist nur ohne angeschlossenes Kabel die Leistungsaufnahme des Geräts.</translation>
    </message>
    <message>
        <source>Battery current</source>
        <translation>Akkustrom</translation>
    </message>
    <message>
        <source>The battery&apos;s current, taken to be in mA. Its sign is the vendor&apos;s. Over 50 A is a gap.</source>
        <translation>Der Strom des Akkus, als mA gewertet. Das Vorzeichen bestimmt der Hersteller. Über 50 A entsteht eine Lücke.</translation>
    </message>
    <message>
        <source>Battery voltage</source>
        <translation>Akkuspannung</translation>
    </message>
    <message>
        <source>GPU load (driver)</source>
        <translation>GPU-Last (Treiber)</translation>
    </message>
    <message>
        <source>The GPU&apos;s load, as the system has it.</source>
        <translation>Die GPU-Last laut System.</translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation>GPU-Takt</translation>
    </message>
    <message>
        <source>The GPU&apos;s clock.</source>
        <translation>Der Takt der GPU.</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>Speichertakt</translation>
    </message>
    <message>
        <source>Main memory&apos;s clock.</source>
        <translation>Der Takt des Arbeitsspeichers.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>The frames that the watched application shows a second.</source>
        <translation>Die Frames, die die beobachtete Anwendung pro Sekunde zeigt.</translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation>Bildwiederholrate</translation>
    </message>
    <message>
        <source>The display&apos;s refresh rate.</source>
        <translation>Die Bildwiederholrate des Displays.</translation>
    </message>
    <message>
        <source>Longest frame</source>
        <translation>Längster Frame</translation>
    </message>
    <message>
        <source>The longest of each round&apos;s frame times, which the daemon calls fpsJitters.</source>
        <translation>Die längste der Frame-Zeiten jeder Runde, die der Daemon fpsJitters nennt.</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>What the device received.</source>
        <translation>Was das Gerät empfangen hat.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>What the device sent.</source>
        <translation>Was das Gerät gesendet hat.</translation>
    </message>
    <message>
        <source>The clock of CPU %1.</source>
        <translation>Der Takt von CPU %1.</translation>
    </message>
    <message>
        <source>The share of time that CPU %1 was busy or waited for I/O.</source>
        <translation>Der Zeitanteil, in dem CPU %1 beschäftigt war oder auf E/A wartete.</translation>
    </message>
    <message>
        <source>A share of CPU time, under the daemon&apos;s name.</source>
        <translation>Ein Anteil der CPU-Zeit, benannt wie im Daemon.</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>The temperature of this thermal zone.</source>
        <translation>Die Temperatur dieser Thermalzone.</translation>
    </message>
    <message>
        <source>Memory of the device.</source>
        <translation>Speicher des Geräts.</translation>
    </message>
    <message>
        <source>Memory of the watched application.</source>
        <translation>Speicher der beobachteten Anwendung.</translation>
    </message>
    <message>
        <source>A number of SP_daemon&apos;s, in a unit that is not known.</source>
        <translation>Eine Zahl von SP_daemon in unbekannter Einheit.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>A round without a timestamp in milliseconds is left out.</source>
        <translation>Eine Runde ohne Zeitstempel in Millisekunden wird ausgelassen.</translation>
    </message>
    <message>
        <source>The device&apos;s clock has been set; the timeline goes on without a step.</source>
        <translation>Die Uhr des Geräts wurde gestellt; die Zeitleiste läuft ohne Sprung weiter.</translation>
    </message>
    <message>
        <source>SP_daemon says: %1</source>
        <translation>SP_daemon meldet: %1</translation>
    </message>
    <message>
        <source>%1 is no number in its usual range and unit, and leaves a gap.</source>
        <translation>%1 ist keine Zahl im üblichen Bereich und in der üblichen Einheit und hinterlässt eine Lücke.</translation>
    </message>
    <message>
        <source>A record of gpuCounterData is not twelve whole numbers and a semicolon, and leaves a gap.</source>
        <translation>Ein Datensatz von gpuCounterData besteht nicht aus zwölf ganzen Zahlen und einem Semikolon und hinterlässt eine Lücke.</translation>
    </message>
    <message>
        <source>There are more than 2,000 keys; the rest are left out.</source>
        <translation>Es gibt mehr als 2000 Schlüssel; die übrigen werden ausgelassen.</translation>
    </message>
    <message>
        <source>&quot;since&quot; has to be a time before &quot;t&quot;, so this mark is no range.</source>
        <translation>„since“ muss eine Zeit vor „t“ sein, daher ist dieser Marker kein Bereich.</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>Abgeleitet</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>A column for each counter, for spreadsheets and scripts.</source>
        <translation>Eine Spalte je Zähler, für Tabellenkalkulationen und Skripte.</translation>
    </message>
    <message>
        <source>Firefox Profiler</source>
        <translation>Firefox Profiler</translation>
    </message>
    <message>
        <source>OpenMetrics</source>
        <translation>OpenMetrics</translation>
    </message>
    <message>
        <source>Totals and gauges with their times, to backfill Prometheus.</source>
        <translation>Summen und Gauges mit ihren Zeiten, zum Nachtragen in Prometheus.</translation>
    </message>
    <message>
        <source>Perfetto trace</source>
        <translation>Perfetto-Trace</translation>
    </message>
    <message>
        <source>Counter tracks, markers and named ranges, for ui.perfetto.dev.</source>
        <translation>Zählerspuren, Marker und benannte Bereiche, für ui.perfetto.dev.</translation>
    </message>
    <message>
        <source>SmartPerf GPU counters</source>
        <translation>SmartPerf-GPU-Zähler</translation>
    </message>
    <message>
        <source>The gpu_counter.csv of OpenHarmony&apos;s SP_daemon, for the tools that read it.</source>
        <translation>Die gpu_counter.csv des SP_daemon von OpenHarmony, für Programme, die sie lesen.</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Memory and data</source>
        <translation>Speicher und Daten</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Loads and shares</source>
        <translation>Lasten und Anteile</translation>
    </message>
    <message>
        <source>The log does not say how long a row lasts, so its totals and rates assume %1; give the true time with --interval.</source>
        <translation>Das Log gibt nicht an, wie lange eine Zeile dauert, daher gehen Summen und Raten von %1 aus; geben Sie die tatsächliche Dauer mit --interval an.</translation>
    </message>
    <message>
        <source>“%1” in a log of %2.</source>
        <translation>„%1“ in einem Log von %2.</translation>
    </message>
    <message>
        <source>The log has only some of the frames, so their number is an estimate (≈) from their times.</source>
        <translation>Das Log enthält nur einen Teil der Frames, daher ist ihre Anzahl aus ihren Zeiten geschätzt (≈).</translation>
    </message>
    <message>
        <source>Its unit is %1. Its means are weighted by time, as the table has no totals to divide.</source>
        <translation>Die Einheit ist %1. Die Mittelwerte sind nach Zeit gewichtet, da die Tabelle keine Summen zum Teilen hat.</translation>
    </message>
    <message>
        <source>What the GPUs outside the processors draw; one that sleeps adds nothing. Made of %1.</source>
        <translation>Was die GPUs außerhalb der Prozessoren aufnehmen; eine schlafende trägt nichts bei. Gebildet aus %1.</translation>
    </message>
    <message>
        <source>The load of the busiest of the GPUs in sight. Made of %1.</source>
        <translation>Die Last der am stärksten ausgelasteten unter den sichtbaren GPUs. Gebildet aus %1.</translation>
    </message>
    <message>
        <source>What the processors&apos; own rails or meters show. Made of %1.</source>
        <translation>Was die eigenen Schienen oder Messgeräte der Prozessoren zeigen. Gebildet aus %1.</translation>
    </message>
    <message>
        <source>What the whole machine draws, as a mean over the last %1 s. Measured by %2.</source>
        <translation>Was der ganze Rechner aufnimmt, als Mittel über die letzten %1 s. Gemessen von %2.</translation>
    </message>
    <message>
        <source>The share of time that the CPUs with this idle state were asked to spend in it. It is booked when a CPU wakes, so it comes up to five seconds late.</source>
        <translation>Der Zeitanteil, den die CPUs mit diesem Ruhezustand darin verbringen sollten. Er wird beim Aufwachen gebucht und kommt daher bis zu fünf Sekunden später.</translation>
    </message>
    <message>
        <source>The share of time throttled for heat. A spell shows once it has ended.</source>
        <translation>Der Zeitanteil mit Drosselung wegen Hitze. Eine Phase erscheint, sobald sie geendet hat.</translation>
    </message>
    <message>
        <source>CAP_PERFMON does not open perf events on this kernel while kernel.perf_event_paranoid is %1.</source>
        <translation>CAP_PERFMON öffnet perf-Ereignisse auf diesem Kernel nicht, solange kernel.perf_event_paranoid %1 ist.</translation>
    </message>
    <message>
        <source>Run &quot;sudo sysctl kernel.perf_event_paranoid=2&quot;, and put that into /etc/sysctl.d to keep it. It lets every local user count their own processes&apos; events.</source>
        <translation>Führen Sie &quot;sudo sysctl kernel.perf_event_paranoid=2&quot; aus und tragen Sie es in /etc/sysctl.d ein, damit es bleibt. Jeder lokale Benutzer darf dann die Ereignisse seiner eigenen Prozesse zählen.</translation>
    </message>
    <message>
        <source>This chip&apos;s firmware or driver garbles the figure, so it is in no total. RAPL has the right one.</source>
        <translation>Firmware oder Treiber dieses Chips verfälschen den Wert, daher geht er in keine Summe ein. RAPL liefert den richtigen.</translation>
    </message>
    <message>
        <source>The GPU at %1 is out of this process&apos;s reach, so it is in no total.</source>
        <translation>Die GPU an %1 ist für diesen Prozess nicht erreichbar und geht daher in keine Summe ein.</translation>
    </message>
    <message>
        <source>A container or a batch job reaches only the GPUs that it was given; ask for it there.</source>
        <translation>Ein Container oder Stapelauftrag erreicht nur die GPUs, die ihm zugeteilt wurden; fordern Sie sie dort an.</translation>
    </message>
    <message>
        <source>The share of time that these units of the multiprocessors were busy.</source>
        <translation>Der Zeitanteil, in dem diese Einheiten der Multiprozessoren beschäftigt waren.</translation>
    </message>
    <message>
        <source>The bytes that crossed this link.</source>
        <translation>Die Bytes, die über diese Verbindung gingen.</translation>
    </message>
    <message>
        <source>%1 multiprocessors busy</source>
        <translation>%1: Multiprozessoren beschäftigt</translation>
    </message>
    <message>
        <source>The share of the multiprocessors that had work. One alone makes the GPU&apos;s load 100 %.</source>
        <translation>Der Anteil der Multiprozessoren, die Arbeit hatten. Schon einer allein bringt die Last der GPU auf 100 %.</translation>
    </message>
    <message>
        <source>%1 occupancy</source>
        <translation>%1: Belegung</translation>
    </message>
    <message>
        <source>The warps that were active, of the most there can be.</source>
        <translation>Die aktiven Warps, bezogen auf die größtmögliche Zahl.</translation>
    </message>
    <message>
        <source>%1 tensor units</source>
        <translation>%1: Tensoreinheiten</translation>
    </message>
    <message>
        <source>%1 integer units</source>
        <translation>%1: Ganzzahleinheiten</translation>
    </message>
    <message>
        <source>%1 FP%2 units</source>
        <translation>%1: FP%2-Einheiten</translation>
    </message>
    <message>
        <source>%1 memory bandwidth</source>
        <translation>%1: Speicherbandbreite</translation>
    </message>
    <message>
        <source>The memory&apos;s traffic, of the most that it can carry.</source>
        <translation>Der Verkehr des Speichers, bezogen auf das, was er höchstens schafft.</translation>
    </message>
    <message>
        <source>%1 %2 sent</source>
        <translation>%1 gesendet {1 %2 ?}</translation>
    </message>
    <message>
        <source>%1 %2 received</source>
        <translation>%1 empfangen {1 %2 ?}</translation>
    </message>
    <message>
        <source>All inputs</source>
        <translation>Alle Eingänge</translation>
    </message>
    <message>
        <source>The sum of %1.</source>
        <translation>Die Summe aus %1.</translation>
    </message>
    <message>
        <source>Under-voltage</source>
        <translation>Unterspannung</translation>
    </message>
    <message>
        <source>Whether the supply has been too weak in the last two seconds, which slows the board down.</source>
        <translation>Ob die Versorgung in den letzten zwei Sekunden zu schwach war, was das Board bremst.</translation>
    </message>
    <message>
        <source>Raspberry Pi firmware</source>
        <translation>Raspberry-Pi-Firmware</translation>
    </message>
    <message>
        <source>Voltage times current of one output of the board&apos;s power chip.</source>
        <translation>Spannung mal Strom eines Ausgangs des Versorgungschips.</translation>
    </message>
    <message>
        <source>Under-voltage now</source>
        <translation>Unterspannung jetzt</translation>
    </message>
    <message>
        <source>Clock capped</source>
        <translation>Takt begrenzt</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>Gedrosselt</translation>
    </message>
    <message>
        <source>Soft heat limit</source>
        <translation>Weiche Temperaturgrenze</translation>
    </message>
    <message>
        <source>Whether the firmware is slowing the board down in this way.</source>
        <translation>Ob die Firmware das Board auf diese Weise bremst.</translation>
    </message>
    <message>
        <source>Run &quot;sudo usermod -aG video $USER&quot;, and log in again.</source>
        <translation>Führen Sie &quot;sudo usermod -aG video $USER&quot; aus und melden Sie sich neu an.</translation>
    </message>
    <message>
        <source>The event %1 times %2, for the dashboard cpu-bottlenecks.</source>
        <translation>Das Ereignis %1 mal %2, für das Dashboard cpu-bottlenecks.</translation>
    </message>
    <message>
        <source>Top-down events</source>
        <translation>Top-down-Ereignisse</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Messgerät</translation>
    </message>
    <message>
        <source>%1 had another kind or unit before, or is a meter&apos;s, and is left out; give it another id.</source>
        <translation>%1 hatte zuvor eine andere Art oder Einheit oder gehört zu einem Messgerät und wird ausgelassen; geben Sie ihm eine andere ID.</translation>
    </message>
    <message>
        <source>Cgroup “%1”</source>
        <translation>Cgroup „%1“</translation>
    </message>
    <message>
        <source>Process “%1”</source>
        <translation>Prozess „%1“</translation>
    </message>
    <message>
        <source>An estimate: its share, by CPU and GPU time, of what %1 and power/gpu read above idle.</source>
        <translation>Eine Schätzung: sein Anteil, nach CPU- und GPU-Zeit, an dem, was %1 und power/gpu über dem Leerlauf messen.</translation>
    </message>
    <message>
        <source>An estimate: its share, by CPU time, of what %1 reads above idle.</source>
        <translation>Eine Schätzung: sein Anteil, nach CPU-Zeit, an dem, was %1 über dem Leerlauf misst.</translation>
    </message>
    <message>
        <source>This is an estimate (≈). Idle power is the least that has been read so far, so begin with some quiet seconds.</source>
        <translation>Das ist eine Schätzung (≈). Als Leerlaufleistung gilt die kleinste bisher gemessene; beginnen Sie daher mit einigen ruhigen Sekunden.</translation>
    </message>
    <message>
        <source>The temperature of the whole processor, by which it is cooled (driver %1, sensor %2).</source>
        <translation>Die Temperatur des ganzen Prozessors, nach der er gekühlt wird (Treiber %1, Sensor %2).</translation>
    </message>
    <message>
        <source>Power that %1 reports (driver %2, file %3).</source>
        <translation>Eine Leistung, die %1 meldet (Treiber %2, Datei %3).</translation>
    </message>
    <message>
        <source>A temperature that %1 reports (driver %2, file %3).</source>
        <translation>Eine Temperatur, die %1 meldet (Treiber %2, Datei %3).</translation>
    </message>
    <message>
        <source>A clock that %1 reports (driver %2, file %3).</source>
        <translation>Ein Takt, den %1 meldet (Treiber %2, Datei %3).</translation>
    </message>
    <message>
        <source>A fan&apos;s speed that %1 reports (driver %2, file %3).</source>
        <translation>Eine Lüfterdrehzahl, die %1 meldet (Treiber %2, Datei %3).</translation>
    </message>
    <message>
        <source>A voltage that %1 reports (driver %2, file %3).</source>
        <translation>Eine Spannung, die %1 meldet (Treiber %2, Datei %3).</translation>
    </message>
    <message>
        <source>A current that %1 reports (driver %2, file %3).</source>
        <translation>Ein Strom, den %1 meldet (Treiber %2, Datei %3).</translation>
    </message>
    <message>
        <source>The temperature of the thermal zone %1.</source>
        <translation>Die Temperatur der Temperaturzone %1.</translation>
    </message>
    <message>
        <source>This machine shows no cgroups of version 2.</source>
        <translation>Dieser Rechner zeigt keine Cgroups der Version 2.</translation>
    </message>
    <message>
        <source>Name a process instead.</source>
        <translation>Nennen Sie stattdessen einen Prozess.</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>The CPU time that it uses; 100 % is one core.</source>
        <translation>Die verbrauchte CPU-Zeit; 100 % sind ein Kern.</translation>
    </message>
    <message>
        <source>It leaves out children, and what a process uses between its last reading and its end. A cgroup has both.</source>
        <translation>Kindprozesse fehlen darin, und was ein Prozess zwischen der letzten Ablesung und seinem Ende verbraucht. Eine Cgroup enthält beides.</translation>
    </message>
    <message>
        <source>The memory that is charged to it, cached files included.</source>
        <translation>Der angerechnete Speicher, samt zwischengespeicherten Dateien.</translation>
    </message>
    <message>
        <source>What its processes have in RAM. What several of them share counts for each.</source>
        <translation>Was die Prozesse im RAM haben. Was mehrere teilen, zählt für jeden.</translation>
    </message>
    <message>
        <source>The share of the time that it keeps its busiest engine of a GPU busy.</source>
        <translation>Der Anteil der Zeit, in der die am stärksten genutzte Einheit einer GPU dafür arbeitet.</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 GPU</translation>
    </message>
    <message>
        <source>%1 GPU %2</source>
        <translation>%1 GPU %2</translation>
    </message>
    <message>
        <source>temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>power watts</source>
        <translation>Leistung Watt</translation>
    </message>
    <message>
        <source>clock frequency speed</source>
        <translation>Takt Frequenz</translation>
    </message>
    <message>
        <source>fan speed rpm</source>
        <translation>Lüfter Drehzahl</translation>
    </message>
    <message>
        <source>voltage volts</source>
        <translation>Spannung Volt</translation>
    </message>
    <message>
        <source>current amps</source>
        <translation>Strom Ampere</translation>
    </message>
    <message>
        <source>load usage</source>
        <translation>Last Auslastung</translation>
    </message>
    <message>
        <source>The line has neither &quot;values&quot; nor a &quot;mark&quot; or &quot;span&quot;.</source>
        <translation>Die Zeile hat weder &quot;values&quot; noch &quot;mark&quot; oder &quot;span&quot;.</translation>
    </message>
    <message>
        <source>A &quot;span&quot; needs a &quot;since&quot; that is no later than &quot;t&quot;, so this one is left out.</source>
        <translation>Ein &quot;span&quot; braucht ein &quot;since&quot;, das nicht nach &quot;t&quot; liegt, daher wird dieser ausgelassen.</translation>
    </message>
    <message>
        <source>The span began before the stream, and is cut there; put a &quot;t&quot; into the first line.</source>
        <translation>Die Spanne begann vor dem Stream und wird dort abgeschnitten; setzen Sie ein &quot;t&quot; in die erste Zeile.</translation>
    </message>
    <message>
        <source>&quot;units&quot; has to be a number of 0 or more, and is left out.</source>
        <translation>&quot;units&quot; muss eine Zahl ab 0 sein und wird ausgelassen.</translation>
    </message>
    <message>
        <source>Stacks are sampled only on x86-64 and 64-bit Arm.</source>
        <translation>Stacks werden nur auf x86-64 und 64-Bit-Arm erfasst.</translation>
    </message>
    <message>
        <source>Use perf here, and open what &quot;perf script&quot; prints.</source>
        <translation>Verwenden Sie hier perf, und öffnen Sie die Ausgabe von „perf script“.</translation>
    </message>
    <message>
        <source>This user may lock no more memory for samples.</source>
        <translation>Dieser Benutzer darf keinen weiteren Speicher für Stichproben sperren.</translation>
    </message>
    <message>
        <source>End other profilers, or raise &quot;ulimit -l&quot;.</source>
        <translation>Beenden Sie andere Profiler, oder erhöhen Sie „ulimit -l“.</translation>
    </message>
    <message>
        <source>Power tracks, stacks, graphs and markers, for profiler.firefox.com.</source>
        <translation>Leistungsspuren, Stacks, Diagramme und Marken, für profiler.firefox.com.</translation>
    </message>
    <message>
        <source>Folded stacks</source>
        <translation>Gefaltete Stacks</translation>
    </message>
    <message>
        <source>Stacks in µJ or µs, for flamegraph.pl and speedscope.</source>
        <translation>Stacks in µJ oder µs, für flamegraph.pl und speedscope.</translation>
    </message>
    <message>
        <source>pprof</source>
        <translation>pprof</translation>
    </message>
    <message>
        <source>Stacks with their lines, CPU time and energy, for pprof.</source>
        <translation>Stacks mit Zeilen, CPU-Zeit und Energie, für pprof.</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stacks</translation>
    </message>
    <message>
        <source>Sampled CPU time</source>
        <translation>Erfasste CPU-Zeit</translation>
    </message>
    <message>
        <source>The time that the file&apos;s samples stand for; 100 % is one CPU.</source>
        <translation>Die Zeit, für die die Stichproben der Datei stehen; 100 % ist eine CPU.</translation>
    </message>
    <message>
        <source>The block of %1 reaches back into time that has passed; check &quot;every&quot;, and that &quot;t&quot; is its end.</source>
        <translation>Der Block von %1 reicht in vergangene Zeit zurück; prüfen Sie &quot;every&quot; und dass &quot;t&quot; sein Ende ist.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strom</translation>
    </message>
    <message>
        <source>What flows through the kit.</source>
        <translation>Was durch das Kit fließt.</translation>
    </message>
    <message>
        <source>The current times %1 V, which is taken as given and not measured.</source>
        <translation>Der Strom mal %1 V; diese Spannung ist vorgegeben und nicht gemessen.</translation>
    </message>
    <message>
        <source>Whether this digital input is high.</source>
        <translation>Ob dieser digitale Eingang High ist.</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>Spannung</translation>
    </message>
    <message>
        <source>As the meter reports it.</source>
        <translation>Wie das Messgerät es meldet.</translation>
    </message>
    <message>
        <source>What flows through the kit, with the spikes of its changes of range.</source>
        <translation>Was durch das Kit fließt, mit den Spitzen seiner Bereichswechsel.</translation>
    </message>
    <message>
        <source>What flows through the kit. The spikes of its changes of range are smoothed.</source>
        <translation>Was durch das Kit fließt. Die Spitzen seiner Bereichswechsel sind geglättet.</translation>
    </message>
    <message>
        <source>The kit is in source mode, and its output was left as it was; to have it power the device, add supply and volts.</source>
        <translation>Das Kit ist im Quellenmodus, und sein Ausgang blieb unverändert; damit es das Gerät versorgt, geben Sie supply und volts an.</translation>
    </message>
    <message>
        <source>The block of %1 leaves a gap; &quot;every&quot; has to be up to a minute in nanoseconds, and a &quot;divisor&quot; 1 or more.</source>
        <translation>Der Block von %1 lässt eine Lücke; &quot;every&quot; muss bis zu einer Minute in Nanosekunden sein, und ein &quot;divisor&quot; mindestens 1.</translation>
    </message>
    <message>
        <source>The board&apos;s power, or the chip&apos;s where the driver tells no more.</source>
        <translation>Die Leistung der Karte, oder die des Chips, wenn der Treiber nicht mehr meldet.</translation>
    </message>
    <message>
        <source>%1 gives no watts for %2.</source>
        <translation>%1 liefert für %2 keine Leistung.</translation>
    </message>
    <message>
        <source>Install the current driver of the GPU&apos;s maker. Old cards measure none.</source>
        <translation>Installieren Sie den aktuellen Treiber des GPU-Herstellers. Alte Karten messen keine.</translation>
    </message>
    <message>
        <source>The fan&apos;s speed, as the driver reports it.</source>
        <translation>Die Drehzahl des Lüfters, wie der Treiber sie meldet.</translation>
    </message>
    <message>
        <source>ACPI power meters</source>
        <translation>ACPI-Leistungsmesser</translation>
    </message>
    <message>
        <source>The firmware&apos;s meter, which is taken for the machine&apos;s input.</source>
        <translation>Die Messstelle der Firmware, die als Eingang des Rechners gilt.</translation>
    </message>
    <message>
        <source>A meter of unknown extent, perhaps a battery&apos;s. It is part of no total.</source>
        <translation>Eine Messstelle unbekannten Umfangs, vielleicht die eines Akkus. Sie geht in keine Summe ein.</translation>
    </message>
    <message>
        <source>Only Linux gives them.</source>
        <translation>Es gibt sie nur unter Linux.</translation>
    </message>
</context>
<context>
    <name>countertop::Picture</name>
    <message>
        <source>There is not enough memory for the picture; choose fewer counters.</source>
        <translation>Der Speicher reicht für das Bild nicht aus; wählen Sie weniger Zähler.</translation>
    </message>
    <message>
        <source>Cannot tell what kind of picture %1 should be; end its name with .png, .svg or .pdf.</source>
        <translation>Das Bildformat von %1 ist nicht erkennbar; wählen Sie einen Namen mit der Endung .png, .svg oder .pdf.</translation>
    </message>
</context>
<context>
    <name>countertop::PicturePage</name>
    <message>
        <source>These are too many counters for one picture; choose fewer.</source>
        <translation>Das sind zu viele Zähler für ein Bild; wählen Sie weniger.</translation>
    </message>
</context>
<context>
    <name>countertop::PlainTable</name>
    <message>
        <source>Without a unit these are plain numbers, and give no joules: %1. Give theirs like --unit &apos;%2=W&apos;.</source>
        <translation>Ohne Einheit sind dies reine Zahlen, die keine Joule ergeben: %1. Geben Sie die Einheit an, etwa mit --unit &apos;%2=W&apos;.</translation>
    </message>
</context>
<context>
    <name>countertop::PlanOptions</name>
    <message>
        <source>Give one command after --, or one or more for the shell with -c &apos;CMD&apos;.</source>
        <translation>Geben Sie einen Befehl nach -- an oder mit -c &apos;CMD&apos; einen oder mehrere für die Shell.</translation>
    </message>
    <message>
        <source>-c has no command; give one such as &apos;make -j8&apos;.</source>
        <translation>Nach -c fehlt der Befehl; geben Sie einen an, etwa &apos;make -j8&apos;.</translation>
    </message>
    <message>
        <source>Give --prepare once for all commands, or once for each.</source>
        <translation>Geben Sie --prepare einmal für alle Befehle an oder einmal je Befehl.</translation>
    </message>
    <message>
        <source>--precision takes a percentage above 0, such as 2, and needs more than one run.</source>
        <translation>--precision erwartet einen Prozentsatz über 0, etwa 2, und braucht mehr als einen Lauf.</translation>
    </message>
    <message>
        <source>Give --command-name a name, and at most once for each command.</source>
        <translation>Geben Sie --command-name einen Namen, und höchstens einmal je Befehl.</translation>
    </message>
</context>
<context>
    <name>countertop::PlotArea</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Tick a counter in the list to plot it.</source>
        <translation>Haken Sie in der Liste einen Zähler an, um ihn darzustellen.</translation>
    </message>
    <message>
        <source>Click to hide or show its curve.</source>
        <translation>Klicken blendet die Kurve aus oder ein.</translation>
    </message>
    <message>
        <source>%1 from %2. Click to review it, drag to move it, double-click to rename it.</source>
        <translation>%1 ab %2. Klicken zum Auswerten, ziehen zum Verschieben, doppelklicken zum Umbenennen.</translation>
    </message>
    <message>
        <source>At %1. Drag to move it, double-click to rename it.</source>
        <translation>Bei %1. Ziehen zum Verschieben, doppelklicken zum Umbenennen.</translation>
    </message>
    <message>
        <source>Up and Down choose a counter, and Enter hides or shows its curve. Alt+Left and Alt+Right move the crosshair, and the comma and the full stop move it by one pixel.</source>
        <translation>Auf und Ab wählen einen Zähler, und Eingabe blendet seine Kurve aus oder ein. Alt+Links und Alt+Rechts bewegen das Fadenkreuz, Komma und Punkt bewegen es um ein Pixel.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ausgeblendet</translation>
    </message>
</context>
<context>
    <name>countertop::PlotRequest</name>
    <message>
        <source>The picture shows %1 of %2 counters; choose others with --counters.</source>
        <translation>Das Bild zeigt %1 von %2 Zählern; wählen Sie andere mit --counters.</translation>
    </message>
    <message>
        <source>A flame graph of a change takes two files with one command each, and neither --weight nor --bottom-up.</source>
        <translation>Der Flame-Graph einer Änderung braucht zwei Dateien mit je einem Befehl, und weder --weight noch --bottom-up.</translation>
    </message>
    <message>
        <source>Not both files have sampled stacks; record them with --stacks.</source>
        <translation>Nicht beide Dateien haben Stacks; zeichnen Sie sie mit --stacks auf.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2</translation>
    </message>
</context>
<context>
    <name>countertop::PlotStack</name>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>Abhilfe</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>mean in view</source>
        <translation>Mittel im Ausschnitt</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Stack parts</source>
        <translation>Teile stapeln</translation>
    </message>
    <message>
        <source>Show lines</source>
        <translation>Linien zeigen</translation>
    </message>
    <message>
        <source>Filled areas are stacked</source>
        <translation>Gefüllte Flächen sind gestapelt</translation>
    </message>
    <message>
        <source>mean of the selection</source>
        <translation>Mittel der Auswahl</translation>
    </message>
</context>
<context>
    <name>countertop::PowermetricsParser</name>
    <message>
        <source>Left out: a summary, or a sample that does not say how long it lasts.</source>
        <translation>Ausgelassen: eine Zusammenfassung oder ein Messwert ohne Angabe seiner Dauer.</translation>
    </message>
    <message>
        <source>Left out: tables, and other lines that are not one figure with its unit.</source>
        <translation>Ausgelassen: Tabellen und andere Zeilen, die nicht aus einem Wert mit Einheit bestehen.</translation>
    </message>
    <message>
        <source>It is a property list of powermetrics; log with --format text.</source>
        <translation>Das ist eine Property-Liste von powermetrics; protokollieren Sie mit --format text.</translation>
    </message>
</context>
<context>
    <name>countertop::PresentMon</name>
    <message>
        <source>The frames have no time; log them with TimeInSeconds or CPUStartTime.</source>
        <translation>Die Frames haben keine Zeit; protokollieren Sie sie mit TimeInSeconds oder CPUStartTime.</translation>
    </message>
</context>
<context>
    <name>countertop::ProcessPage</name>
    <message>
        <source>Running processes</source>
        <translation>Laufende Prozesse</translation>
    </message>
    <message>
        <source>Search processes</source>
        <translation>Prozesse suchen</translation>
    </message>
    <message>
        <source>What a row is</source>
        <translation>Wofür eine Zeile steht</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>The processes of one name together</source>
        <translation>Die Prozesse eines Namens zusammen</translation>
    </message>
    <message>
        <source>Cgroups</source>
        <translation>Cgroups</translation>
    </message>
    <message>
        <source>Containers and systemd&apos;s units</source>
        <translation>Container und Units von systemd</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Plot by Name…</source>
        <translation>Nach Namen zeichnen…</translation>
    </message>
    <message>
        <source>Also one that has yet to start</source>
        <translation>Auch einen, der erst noch startet</translation>
    </message>
    <message>
        <source>A double click, or Enter, plots a row by its name, also after a restart</source>
        <translation>Doppelklick oder Eingabe zeichnet eine Zeile nach ihrem Namen, auch nach einem Neustart</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>No process is in a cgroup of version 2 here.</source>
        <translation>Hier ist kein Prozess in einer Cgroup der Version 2.</translation>
    </message>
    <message>
        <source>No process is in sight.</source>
        <translation>Kein Prozess ist sichtbar.</translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation>Die letzten %1</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>no watts, since no power is being read</source>
        <translation>keine Watt, da keine Leistung gelesen wird</translation>
    </message>
    <message>
        <source>watts are estimated from %1, above idle</source>
        <translation>Watt geschätzt aus %1, über dem Leerlauf</translation>
    </message>
    <message>
        <source>Plot by Name</source>
        <translation>Nach Namen zeichnen</translation>
    </message>
    <message>
        <source>Name or path of the cgroup:</source>
        <translation>Name oder Pfad der Cgroup:</translation>
    </message>
    <message>
        <source>Name of the process:</source>
        <translation>Name des Prozesses:</translation>
    </message>
</context>
<context>
    <name>countertop::ProcessShares</name>
    <message>
        <source>Not explained</source>
        <translation>Nicht zugeordnet</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>In children</source>
        <translation>In Kindprozessen</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU-Zeit</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1 less power/gpu</source>
        <translation>%1 abzüglich power/gpu</translation>
    </message>
    <message>
        <source>%1 above an idle %2 by GPU time</source>
        <translation>%1 oberhalb von %2 Leerlaufleistung nach GPU-Zeit</translation>
    </message>
    <message>
        <source>%1 above an idle %2 by CPU time</source>
        <translation>%1 oberhalb von %2 Leerlaufleistung nach CPU-Zeit</translation>
    </message>
    <message>
        <source>Energy is an estimate. For each reading of the processes, it shares out %1.</source>
        <translation>Die Energie ist ein Schätzwert. Bei jeder Erfassung der Prozesse wird aufgeteilt: %1.</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>These processes are simulated.</source>
        <translation>Diese Prozesse sind simuliert.</translation>
    </message>
    <message>
        <source>The GPU was never at rest, so its idle power is a guess and the shares may be far off; record some quiet seconds too.</source>
        <translation>Die GPU war nie in Ruhe, daher ist ihre Leerlaufleistung geraten, und die Anteile können stark abweichen; zeichnen Sie auch einige ruhige Sekunden auf.</translation>
    </message>
    <message>
        <source>The CPUs were never at rest, so their idle power is a guess and the shares may be far off; record some quiet seconds too.</source>
        <translation>Die CPUs waren nie in Ruhe, daher ist ihre Leerlaufleistung geraten, und die Anteile können stark abweichen; zeichnen Sie auch einige ruhige Sekunden auf.</translation>
    </message>
    <message>
        <source>“In children” is the part that ended children used, unseen between two readings.</source>
        <translation>„In Kindprozessen“ ist der Teil, den beendete Kindprozesse unbemerkt zwischen zwei Erfassungen verbraucht haben.</translation>
    </message>
    <message>
        <source>Processes were read for %1 of the range.</source>
        <translation>Prozesse wurden für %1 des Bereichs erfasst.</translation>
    </message>
    <message>
        <source>Some of their readings are damaged.</source>
        <translation>Einige ihrer Erfassungen sind beschädigt.</translation>
    </message>
    <message>
        <source>CPU time [s]</source>
        <translation>CPU-Zeit [s]</translation>
    </message>
    <message>
        <source>In children [s]</source>
        <translation>In Kindprozessen [s]</translation>
    </message>
    <message>
        <source>GPU time [s]</source>
        <translation>GPU-Zeit [s]</translation>
    </message>
    <message>
        <source>Estimated energy [J]</source>
        <translation>Geschätzte Energie [J]</translation>
    </message>
    <message>
        <source>The range cuts readings of the processes that last up to %1. Their times are spread evenly, so a process may have run just before or after it.</source>
        <translation>Der Bereich schneidet Ablesungen der Prozesse, die bis zu %1 dauern. Ihre Zeiten werden gleichmäßig verteilt; ein Prozess kann also kurz davor oder danach gelaufen sein.</translation>
    </message>
    <message>
        <source>No power of this machine was recorded in this range, so there is no energy to share out.</source>
        <translation>In diesem Bereich wurde keine Leistung dieses Rechners aufgezeichnet, daher gibt es keine Energie zu verteilen.</translation>
    </message>
    <message>
        <source>This session has simulated data.</source>
        <translation>Diese Sitzung enthält simulierte Daten.</translation>
    </message>
</context>
<context>
    <name>countertop::ProcessTableModel</name>
    <message>
        <source>100 % is one core</source>
        <translation>100 % sind ein Kern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Processes that have ended</source>
        <translation>Beendete Prozesse</translation>
    </message>
</context>
<context>
    <name>countertop::ProcessesTab</name>
    <message>
        <source>Processes of the range</source>
        <translation>Prozesse des Bereichs</translation>
    </message>
    <message>
        <source>No processes were noted in this range.
This machine&apos;s are read every few seconds while View &gt; Note Processes is on.</source>
        <translation>In diesem Bereich wurden keine Prozesse erfasst.
Die dieses Rechners werden alle paar Sekunden gelesen, solange Ansicht › Prozesse erfassen eingeschaltet ist.</translation>
    </message>
    <message>
        <source>No processes were noted in this range.
Countertop notes them only on Linux.</source>
        <translation>In diesem Bereich wurden keine Prozesse erfasst.
Countertop erfasst sie nur unter Linux.</translation>
    </message>
</context>
<context>
    <name>countertop::ProfileLines</name>
    <message>
        <source>Line %1 of %2 is over 4 MiB long; check that the file holds stacks.</source>
        <translation>Zeile %1 von %2 ist über 4 MiB lang; prüfen Sie, ob die Datei Stacks enthält.</translation>
    </message>
    <message>
        <source>%1 has over 20 million samples; make it of a shorter time.</source>
        <translation>%1 hat über 20 Millionen Stichproben; erzeugen Sie die Datei für eine kürzere Zeit.</translation>
    </message>
    <message>
        <source>Lines that are no part of a stack, and are left out: %1, from line %2 on.</source>
        <translation>Zeilen, die zu keinem Stack gehören und weggelassen sind: %1, ab Zeile %2.</translation>
    </message>
</context>
<context>
    <name>countertop::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>countertop::PyJoules</name>
    <message>
        <source>“%1” is in mJ or in µJ, by the version of pyJoules; say which with --unit &apos;%1=mJ&apos; (or uJ).</source>
        <translation>„%1“ ist je nach Version von pyJoules in mJ oder µJ; legen Sie es mit --unit &apos;%1=mJ&apos; fest.</translation>
    </message>
</context>
<context>
    <name>countertop::RangeReports</name>
    <message>
        <source>Only the first %1 named ranges are reported, and %2 are left out; reach those with --from or --range.</source>
        <translation>Nur die ersten %1 benannten Bereiche stehen im Bericht (ausgelassen: %2); die übrigen erreichen Sie mit --from oder --range.</translation>
    </message>
    <message>
        <source>Range &apos;%1&apos;: %2 from %3</source>
        <translation>Bereich „%1“: %2 ab %3</translation>
    </message>
</context>
<context>
    <name>countertop::Ranking</name>
    <message>
        <source>It is left out. %1</source>
        <translation>Wird ausgelassen. %1</translation>
    </message>
    <message>
        <source>No command got to its end, so there is nothing to rank; measure them again.</source>
        <translation>Kein Befehl kam zu seinem Ende, daher gibt es keine Rangliste; messen Sie erneut.</translation>
    </message>
    <message>
        <source>None of these has a value of %1; rank them by something else.</source>
        <translation>Keiner davon hat einen Wert für %1; ordnen Sie nach etwas anderem.</translation>
    </message>
    <message>
        <source>It is left out, since it has no value of %1.</source>
        <translation>Wird ausgelassen, da ein Wert für %1 fehlt.</translation>
    </message>
    <message>
        <source>It is left out, since its %1 has another unit or scope.</source>
        <translation>Wird ausgelassen, da sein %1 eine andere Einheit oder Reichweite hat.</translation>
    </message>
    <message>
        <source>Their lengths differ, and totals grow with length.</source>
        <translation>Ihre Längen sind verschieden, und Summen wachsen mit der Länge.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>Mittlere Leistung</translation>
    </message>
    <message>
        <source>%1: %2 is %3.</source>
        <translation>%1: %2 beträgt %3.</translation>
    </message>
    <message>
        <source>There is no verdict on %1, since other programs were busier during some than during others.</source>
        <translation>Es gibt kein Urteil zu %1, da andere Programme während einiger aktiver waren als während anderer.</translation>
    </message>
    <message>
        <source>%1 has the highest %2: %3.</source>
        <translation>%1 hat den höchsten Wert für %2: %3.</translation>
    </message>
    <message>
        <source>%1 has the lowest %2: %3.</source>
        <translation>%1 hat den niedrigsten Wert für %2: %3.</translation>
    </message>
    <message>
        <source>%1 takes the least energy (%2): %3.</source>
        <translation>%1 braucht am wenigsten Energie (%2): %3.</translation>
    </message>
    <message>
        <source>None is ahead in %1 by more than noise. They range from %2 to %3.</source>
        <translation>Keiner liegt bei %1 um mehr als das Rauschen vorn. Sie reichen von %2 bis %3.</translation>
    </message>
    <message>
        <source>Only repeated runs can tell that from noise.</source>
        <translation>Nur wiederholte Läufe können das von Rauschen unterscheiden.</translation>
    </message>
    <message>
        <source>It is ahead of all others by more than noise.</source>
        <translation>Der Vorsprung vor allen anderen ist mehr als Rauschen.</translation>
    </message>
    <message>
        <source>%1 is tied with it.</source>
        <translation>%1 liegt gleichauf.</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>gestört</translation>
    </message>
    <message>
        <source>best</source>
        <translation>am besten</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>dahinter</translation>
    </message>
    <message>
        <source>%1 This is simulated.</source>
        <translation>%1 Dies ist simuliert.</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>To the best</source>
        <translation>Zum Besten</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Means of the runs. Those with = are tied, by Welch&apos;s test at 5 % with Holm&apos;s correction for all pairs.</source>
        <translation>Mittelwerte der Läufe. Die mit = liegen gleichauf, nach Welchs Test bei 5 % mit Holms Korrektur für alle Paare.</translation>
    </message>
    <message>
        <source>With repeats from &apos;countertop run&apos;, the ranking says which are tied.</source>
        <translation>Mit Wiederholungen aus &apos;countertop run&apos; sagt die Rangliste, welche gleichauf liegen.</translation>
    </message>
    <message>
        <source>%1 is the fastest: %2.</source>
        <translation>%1 ist am schnellsten: %2.</translation>
    </message>
    <message>
        <source>%1 takes the least energy per frame: %2.</source>
        <translation>%1 braucht am wenigsten Energie pro Bild: %2.</translation>
    </message>
    <message>
        <source>It is tied with %1 others.</source>
        <translation>Gleichauf liegen %1 weitere.</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>gleichauf</translation>
    </message>
</context>
<context>
    <name>countertop::RankingView</name>
    <message>
        <source>Width of the table</source>
        <translation>Breite der Tabelle</translation>
    </message>
    <message>
        <source>The figure to judge by</source>
        <translation>Der Wert, nach dem geurteilt wird</translation>
    </message>
    <message>
        <source>&amp;By</source>
        <translation>Wer&amp;t</translation>
    </message>
    <message>
        <source>Cop&amp;y as Markdown</source>
        <translation>Als &amp;Markdown kopieren</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
</context>
<context>
    <name>countertop::RecordRequest</name>
    <message>
        <source>Recorded %1 with simulated data to %2 (%3).</source>
        <translation>%1 mit simulierten Daten in %2 aufgezeichnet (%3).</translation>
    </message>
    <message>
        <source>Recorded %1 to %2 (%3).</source>
        <translation>%1 in %2 aufgezeichnet (%3).</translation>
    </message>
    <message>
        <source>The disk fell behind, and %1 samples are gaps; try a longer interval.</source>
        <translation>Der Datenträger kam nicht nach (zu Lücken gewordene Messwerte: %1); versuchen Sie ein längeres Intervall.</translation>
    </message>
    <message>
        <source>No stacks are sampled. %1</source>
        <translation>Es werden keine Stacks erfasst. %1</translation>
    </message>
</context>
<context>
    <name>countertop::Recorder</name>
    <message>
        <source>%1 The recording has stopped, and its first %2 are safe.</source>
        <translation>%1 Die Aufzeichnung wurde beendet, und ihre ersten %2 sind gesichert.</translation>
    </message>
    <message>
        <source>The disk fell behind; samples lost: %1</source>
        <translation>Der Datenträger kam nicht nach; verlorene Messwerte: %1</translation>
    </message>
    <message>
        <source>%1, waiting for the disk</source>
        <translation>%1, wartet auf den Datenträger</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingBar</name>
    <message>
        <source>&amp;Save What Just Happened…</source>
        <translation>Verlauf &amp;speichern…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Save what just happened</source>
        <translation>Verlauf speichern</translation>
    </message>
    <message>
        <source>Save the live history, up to an hour of it, though nobody pressed Record (Ctrl+S)</source>
        <translation>Bis zu eine Stunde des Live-Verlaufs speichern, auch wenn niemand „Aufzeichnen“ gedrückt hat (Ctrl+S)</translation>
    </message>
    <message>
        <source>Recorded to %1 (%2).</source>
        <translation>In %1 aufgezeichnet (%2).</translation>
    </message>
    <message>
        <source>How often the counters are read</source>
        <translation>Wie oft die Zähler gelesen werden</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>A recording was interrupted. Its first %1 are safe in %2.</source>
        <translation>Eine Aufzeichnung wurde unterbrochen. Ihre ersten %1 sind in %2 gesichert.</translation>
    </message>
    <message>
        <source>A recording of %1 was saved when you quit, in %2.</source>
        <translation>Eine Aufzeichnung von %1 wurde beim Beenden in %2 gespeichert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Save What Just Happened</source>
        <translation>Verlauf speichern</translation>
    </message>
    <message>
        <source>Saved to %1 (%2).</source>
        <translation>In %1 gespeichert (%2).</translation>
    </message>
    <message>
        <source>Show Folder</source>
        <translation>Ordner anzeigen</translation>
    </message>
    <message>
        <source>Stop &amp;Recording</source>
        <translation>&amp;Aufzeichnung stoppen</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>&amp;Aufzeichnen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufzeichnen</translation>
    </message>
    <message>
        <source>Stop and keep the recording (Ctrl+R)</source>
        <translation>Aufzeichnung stoppen und behalten (Ctrl+R)</translation>
    </message>
    <message>
        <source>Record the ticked counters to a file (Ctrl+R)</source>
        <translation>Die angehakten Zähler in eine Datei aufzeichnen (Ctrl+R)</translation>
    </message>
    <message>
        <source>%1, at %2. Recording, with what came before.</source>
        <translation>%1, bei %2. Die Aufzeichnung läuft, samt Vorlauf.</translation>
    </message>
    <message>
        <source>%1, at %2.</source>
        <translation>%1, bei %2.</translation>
    </message>
    <message>
        <source>%1 The disk fell behind, and %2 samples are gaps.</source>
        <translation>%1 Der Datenträger kam nicht nach, und %2 Messwerte sind Lücken.</translation>
    </message>
    <message>
        <source>Recording  %1</source>
        <translation>Aufnahme  %1</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingFile</name>
    <message>
        <source>Another program has removed or replaced %1, so the recording is lost; record again, under a name that nothing else uses.</source>
        <translation>Ein anderes Programm hat %1 entfernt oder ersetzt, die Aufzeichnung ist daher verloren; zeichnen Sie erneut auf, unter einem Namen, den sonst nichts verwendet.</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingListModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Aufgenommen</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Being recorded.</source>
        <translation>Wird aufgenommen.</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>Unterbrochen.</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingRun</name>
    <message>
        <source>No threshold of --start-on was met, so the file holds only the last moments.</source>
        <translation>Kein Schwellwert von --start-on wurde erreicht, daher enthält die Datei nur die letzten Augenblicke.</translation>
    </message>
    <message>
        <source>Waiting for a threshold. Ctrl-C stops.</source>
        <translation>Warten auf einen Schwellwert. Ctrl-C stoppt.</translation>
    </message>
    <message>
        <source>The command goes on.</source>
        <translation>Der Befehl läuft weiter.</translation>
    </message>
    <message>
        <source>Recording %1. Ctrl-C stops.</source>
        <translation>Aufnahme %1. Strg-C beendet sie.</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingsPage</name>
    <message>
        <source>Search recordings</source>
        <translation>Aufnahmen suchen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Enter opens · Ctrl+click chooses several, and C compares them · F2 renames</source>
        <translation>Eingabe öffnet · Strg+Klick wählt mehrere, C vergleicht sie · F2 benennt um</translation>
    </message>
    <message>
        <source>There are no recordings in %1 yet.
Record makes one.</source>
        <translation>In %1 gibt es noch keine Aufnahmen.
„Aufzeichnen“ legt eine an.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>Moved %1 to the trash.</source>
        <translation>%1 liegt jetzt im Papierkorb.</translation>
    </message>
    <message>
        <source>Recordings moved to the trash: %1.</source>
        <translation>In den Papierkorb verschobene Aufnahmen: %1.</translation>
    </message>
    <message>
        <source>In %1 and among the recent files: %2</source>
        <translation>In %1 und unter den letzten Dateien: %2</translation>
    </message>
</context>
<context>
    <name>countertop::RegisterView</name>
    <message>
        <source>Registers</source>
        <translation>Register</translation>
    </message>
    <message>
        <source>%1 [%2] = %3</source>
        <translation>%1 [%2] = %3</translation>
    </message>
    <message>
        <source>bits %1 to 0</source>
        <translation>Bits %1 bis 0</translation>
    </message>
</context>
<context>
    <name>countertop::Report</name>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>%1 from %2 into the session of %3</source>
        <translation>%1 ab %2 in der Sitzung vom %3</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 ab %2</translation>
    </message>
    <message>
        <source>≈ is an estimate: it took turns with other counters, and was scaled up.</source>
        <translation>≈ kennzeichnet einen Schätzwert: Der Zähler hat sich mit anderen abgewechselt und wurde hochgerechnet.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>%1 at the mean of %2</source>
        <translation>%1 beim Mittel von %2</translation>
    </message>
    <message>
        <source>There is no battery life: a capacity in Ah needs a current above zero, and one in Wh a power.</source>
        <translation>Es gibt keine Laufzeit: Eine Kapazität in Ah braucht einen Strom über null, eine in Wh eine Leistung.</translation>
    </message>
    <message>
        <source>Battery life is an estimate, without self-discharge or losses: %1.</source>
        <translation>Die Akkulaufzeit ist geschätzt, ohne Selbstentladung und Verluste: %1.</translation>
    </message>
</context>
<context>
    <name>countertop::ReportRequest</name>
    <message>
        <source>&apos;%1&apos; is no capacity; write it like 220mAh or 50Wh.</source>
        <translation>„%1“ ist keine Kapazität; schreiben Sie etwa 220mAh oder 50Wh.</translation>
    </message>
</context>
<context>
    <name>countertop::ReportTableModel</name>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Unit of total</source>
        <translation>Einheit der Summe</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Range [s]</source>
        <translation>Bereich [s]</translation>
    </message>
    <message>
        <source>Covered [s]</source>
        <translation>Abgedeckt [s]</translation>
    </message>
    <message>
        <source>Estimated [s]</source>
        <translation>Geschätzt [s]</translation>
    </message>
    <message>
        <source>The lowest value that was not exceeded for %1 % of the time</source>
        <translation>Der niedrigste Wert, der in %1 % der Zeit nicht überschritten wurde</translation>
    </message>
    <message>
        <source>How much of the range the figures rest on. Gaps are left out, and never taken for zero</source>
        <translation>Auf welchem Anteil des Bereichs die Werte beruhen. Lücken werden ausgelassen und nie als null gewertet</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>p95</source>
        <translation>p95</translation>
    </message>
    <message>
        <source>p99</source>
        <translation>p99</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>The value at the end of the range, less that at its start</source>
        <translation>Der Wert am Ende des Bereichs, abzüglich dessen an seinem Anfang</translation>
    </message>
    <message>
        <source>At start</source>
        <translation>Am Anfang</translation>
    </message>
    <message>
        <source>At end</source>
        <translation>Am Ende</translation>
    </message>
</context>
<context>
    <name>countertop::ResultChart</name>
    <message>
        <source>%1 a frame</source>
        <translation>%1 je Frame</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>Höher ist besser</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Niedriger ist besser</translation>
    </message>
    <message>
        <source>95 % intervals; pale bars are behind by more than noise</source>
        <translation>95-%-Intervalle; blasse Balken liegen um mehr als das Rauschen zurück</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>Jeder Lauf</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegenüber %2. {1 ?} {2?}</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>Energie über der Zeit</translation>
    </message>
    <message>
        <source>Nothing beats the solid ones on both</source>
        <translation>Die ausgefüllten schlägt keiner in beidem</translation>
    </message>
</context>
<context>
    <name>countertop::ResultSheet</name>
    <message>
        <source>Of the whole machine:</source>
        <translation>Des ganzen Rechners:</translation>
    </message>
    <message>
        <source>Of the command:</source>
        <translation>Des Befehls:</translation>
    </message>
    <message>
        <source>There are %1 more warnings; --json and --markdown have all.</source>
        <translation>Es gibt %1 weitere Warnungen; --json und --markdown enthalten alle.</translation>
    </message>
    <message>
        <source>Of spans:</source>
        <translation>Von Spannen:</translation>
    </message>
    <message>
        <source>Of functions, without their callees:</source>
        <translation>Von Funktionen, ohne die aufgerufenen:</translation>
    </message>
</context>
<context>
    <name>countertop::ReviewControls</name>
    <message>
        <source>Review &amp;Panel</source>
        <translation>Auswertungs&amp;panel</translation>
    </message>
    <message>
        <source>Ne&amp;xt Kind of Review</source>
        <translation>Nächste &amp;Auswertungsart</translation>
    </message>
    <message>
        <source>&amp;Copy for a Spreadsheet</source>
        <translation>Für Tabellenkalkulation &amp;kopieren</translation>
    </message>
    <message>
        <source>Select &amp;What Is in View</source>
        <translation>Aussc&amp;hnitt auswählen</translation>
    </message>
    <message>
        <source>Begin Earlier</source>
        <translation>Früher beginnen</translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation>Ctrl+Left</translation>
    </message>
    <message>
        <source>Begin Later</source>
        <translation>Später beginnen</translation>
    </message>
    <message>
        <source>Ctrl+Right</source>
        <translation>Ctrl+Right</translation>
    </message>
    <message>
        <source>End Earlier</source>
        <translation>Früher enden</translation>
    </message>
    <message>
        <source>Shift+Left</source>
        <translation>Shift+Left</translation>
    </message>
    <message>
        <source>End Later</source>
        <translation>Später enden</translation>
    </message>
    <message>
        <source>Shift+Right</source>
        <translation>Shift+Right</translation>
    </message>
    <message>
        <source>&amp;Zoom to the Range</source>
        <translation>Auf Bereich &amp;zoomen</translation>
    </message>
    <message>
        <source>&amp;Name the Range…</source>
        <translation>Bereich &amp;benennen…</translation>
    </message>
    <message>
        <source>&amp;Save the Range as a Session…</source>
        <translation>Bereich als Sitzung &amp;speichern…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>C&amp;lear the Selection</source>
        <translation>Auswahl au&amp;fheben</translation>
    </message>
    <message>
        <source>Add a &amp;Marker</source>
        <translation>&amp;Marker hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Close the Panel (R)</source>
        <translation>Panel schließen (R)</translation>
    </message>
    <message>
        <source>Copied; paste it into a spreadsheet.</source>
        <translation>Kopiert; fügen Sie es in eine Tabellenkalkulation ein.</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen %1</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Add a &amp;Marker Here</source>
        <translation>&amp;Marker hier hinzufügen</translation>
    </message>
    <message>
        <source>Name the Range</source>
        <translation>Bereich benennen</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>Bereich %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
</context>
<context>
    <name>countertop::ReviewOptions</name>
    <message>
        <source>%1 leaves nothing to look at; it has to be later than --from.</source>
        <translation>Mit %1 bleibt nichts zu betrachten; der Zeitpunkt muss nach --from liegen.</translation>
    </message>
    <message>
        <source>%1 lies past the end of the session, which lasts %2; choose an earlier time.</source>
        <translation>%1 liegt nach dem Ende der Sitzung, die %2 dauert; wählen Sie einen früheren Zeitpunkt.</translation>
    </message>
    <message>
        <source>A ranking takes no --from or --to; name the stretch as a range, or &apos;countertop cut&apos; it out.</source>
        <translation>Eine Rangliste kennt kein --from oder --to; benennen Sie den Abschnitt als Bereich, oder schneiden Sie ihn mit &apos;countertop cut&apos; aus.</translation>
    </message>
</context>
<context>
    <name>countertop::ReviewPanel</name>
    <message>
        <source>Start of the range</source>
        <translation>Anfang des Bereichs</translation>
    </message>
    <message>
        <source>End of the range</source>
        <translation>Ende des Bereichs</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Kinds of review</source>
        <translation>Auswertungsarten</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>%1 in view</source>
        <translation>%1 im Ausschnitt</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>%1. Type it as the time axis has it</source>
        <translation>%1. Schreiben Sie die Zeit wie auf der Zeitachse</translation>
    </message>
</context>
<context>
    <name>countertop::RunLog</name>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1, Lauf %2</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
</context>
<context>
    <name>countertop::RunPlan</name>
    <message>
        <source>These are more than %1 commands; compare fewer at a time.</source>
        <translation>Das sind mehr als %1 Befehle; vergleichen Sie weniger auf einmal.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no name for a parameter; give each its own, without braces.</source>
        <translation>„%1“ ist kein Name für einen Parameter; geben Sie jedem einen eigenen, ohne geschweifte Klammern.</translation>
    </message>
    <message>
        <source>No command has %1 in it; write that where its values belong.</source>
        <translation>Kein Befehl enthält %1; schreiben Sie das dorthin, wo die Werte hingehören.</translation>
    </message>
</context>
<context>
    <name>countertop::RunRequest</name>
    <message>
        <source>--fail-above needs something to compare with; give two commands with -c, or save the runs with -o for &apos;countertop compare&apos;.</source>
        <translation>--fail-above braucht etwas zum Vergleichen; geben Sie mit -c zwei Befehle an oder speichern Sie die Läufe mit -o für „countertop compare“.</translation>
    </message>
    <message>
        <source>Interrupted. Finished runs: %1.</source>
        <translation>Unterbrochen. Abgeschlossene Läufe: %1.</translation>
    </message>
    <message>
        <source>Budgets are not checked on interrupted runs; let them finish.</source>
        <translation>Bei einer unterbrochenen Vergleichsmessung werden keine Budgets geprüft; lassen Sie sie zu Ende laufen.</translation>
    </message>
    <message>
        <source>The runs go on, and it is tried again after the last.</source>
        <translation>Die Läufe gehen weiter, und nach dem letzten wird es erneut versucht.</translation>
    </message>
    <message>
        <source>Saved the finished runs to %1.</source>
        <translation>Abgeschlossene Läufe in %1 gespeichert.</translation>
    </message>
    <message>
        <source>All streams have ended, so there is nothing left to measure with.</source>
        <translation>Alle Streams sind zu Ende, daher kann nichts mehr gemessen werden.</translation>
    </message>
    <message>
        <source>%1 is to be judged but is not measured; add it to --counters.</source>
        <translation>%1 soll beurteilt werden, wird aber nicht gemessen; nehmen Sie es in --counters auf.</translation>
    </message>
    <message>
        <source>--by takes one counter&apos;s id, and no pattern.</source>
        <translation>--by erwartet die ID eines Zählers, kein Muster.</translation>
    </message>
</context>
<context>
    <name>countertop::RunResults</name>
    <message>
        <source>Something changed during the runs. %1</source>
        <translation>Während der Läufe hat sich etwas geändert. %1</translation>
    </message>
    <message>
        <source>The budgets cannot be checked, since nothing could be compared.</source>
        <translation>Die Budgets können nicht geprüft werden, da sich nichts vergleichen ließ.</translation>
    </message>
</context>
<context>
    <name>countertop::RunSummary</name>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Rate</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Leerlauf</translation>
    </message>
    <message>
        <source>Above idle</source>
        <translation>Über Leerlauf</translation>
    </message>
    <message>
        <source>%1 is %2, and the median %3</source>
        <translation>%1 beträgt %2, der Median %3</translation>
    </message>
    <message>
        <source>%1 of %2 runs are outliers in all.</source>
        <translation>Insgesamt sind %1 von %2 Läufen Ausreißer.</translation>
    </message>
    <message>
        <source>Run %1 is an outlier: %2. %3</source>
        <translation>Lauf %1 ist ein Ausreißer: %2. %3</translation>
    </message>
    <message>
        <source>If it had to fill caches, add --warmup.</source>
        <translation>Falls er Caches füllen musste, ergänzen Sie --warmup.</translation>
    </message>
    <message>
        <source>Something else may have been running.</source>
        <translation>Möglicherweise lief noch etwas anderes.</translation>
    </message>
    <message>
        <source>The baseline is left out, since the machine was not idle: %1 was %2 then, and %3 in the runs. Measure again after a --cool-down.</source>
        <translation>Die Leerlaufmessung entfällt, da der Rechner nicht im Leerlauf war: %1 betrug dabei %2 und in den Läufen %3. Messen Sie nach einem --cool-down erneut.</translation>
    </message>
</context>
<context>
    <name>countertop::SamplingOptions</name>
    <message>
        <source>%1 is out of range; choose from 1ms to 60s (a bare number is seconds).</source>
        <translation>%1 liegt außerhalb des gültigen Bereichs; wählen Sie 1ms bis 60s (eine Zahl ohne Einheit gilt als Sekunden).</translation>
    </message>
    <message>
        <source>There is no process %1; &apos;pgrep NAME&apos; finds a process&apos;s id.</source>
        <translation>Es gibt keinen Prozess %1; „pgrep NAME“ findet die ID eines Prozesses.</translation>
    </message>
    <message>
        <source>None of the default counters can be read here; &apos;countertop list&apos; says why, and what else there is.</source>
        <translation>Keiner der Standardzähler ist hier lesbar; „countertop list“ nennt den Grund und zeigt, was es sonst gibt.</translation>
    </message>
    <message>
        <source>Left out of the dashboard, for lack of their counters: %1.</source>
        <translation>Aus dem Dashboard ausgelassen, da ihre Zähler fehlen: %1.</translation>
    </message>
</context>
<context>
    <name>countertop::ScatterTab</name>
    <message>
        <source>Plot</source>
        <translation>Auftragen</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Tick two counters in the list to plot one against the other.</source>
        <translation>Haken Sie in der Liste zwei Zähler an, um sie gegeneinander aufzutragen.</translation>
    </message>
    <message>
        <source>The range holds no whole sample that both counters cover.</source>
        <translation>Der Bereich enthält keinen ganzen Messwert, den beide Zähler abdecken.</translation>
    </message>
    <message>
        <source>Points: %1, of %2 each</source>
        <translation>Punkte: %1, zu je %2</translation>
    </message>
    <message>
        <source>Correlation %1</source>
        <translation>Korrelation %1</translation>
    </message>
    <message>
        <source>Best line from %1</source>
        <translation>Ausgleichsgerade von %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
</context>
<context>
    <name>countertop::ScopeOption</name>
    <message>
        <source>There is no scope &apos;%1&apos;; use machine or command.</source>
        <translation>Es gibt keinen Umfang „%1“; verwenden Sie machine oder command.</translation>
    </message>
    <message>
        <source>--scope command needs a command; put one after --.</source>
        <translation>--scope command erfordert einen Befehl; geben Sie einen nach -- an.</translation>
    </message>
</context>
<context>
    <name>countertop::SensorPage</name>
    <message>
        <source>Search sensors</source>
        <translation>Sensoren suchen</translation>
    </message>
    <message>
        <source>There are no sensors here.</source>
        <translation>Hier gibt es keine Sensoren.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Begins minimum, maximum and mean anew</source>
        <translation>Beginnt Minimum, Maximum und Mittel von vorn</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>Sensoren</translation>
    </message>
    <message>
        <source>A tick plots a sensor · a click on its curve, or Enter, also goes to that plot</source>
        <translation>Ein Haken zeichnet einen Sensor · ein Klick auf seine Kurve oder Eingabe führt auch dorthin</translation>
    </message>
    <message>
        <source>Since %1, while this page is shown</source>
        <translation>Seit %1, solange diese Seite offen ist</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
</context>
<context>
    <name>countertop::SensorTableModel</name>
    <message>
        <source>at its limit</source>
        <translation>an der Grenze</translation>
    </message>
    <message>
        <source>near its limit</source>
        <translation>nahe der Grenze</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>Sensor</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>At end</source>
        <translation>Am Ende</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>Last minute</source>
        <translation>Letzte Minute</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Verlauf</translation>
    </message>
</context>
<context>
    <name>countertop::ServeRequest</name>
    <message>
        <source>Serving simulated data on http://%1/metrics</source>
        <translation>Simulierte Daten stehen unter http://%1/metrics bereit</translation>
    </message>
    <message>
        <source>Serving on http://%1/metrics</source>
        <translation>Daten stehen unter http://%1/metrics bereit</translation>
    </message>
    <message>
        <source>%1 is not connected, and its counters are left out. %2</source>
        <translation>%1 ist nicht verbunden; die zugehörigen Zähler werden ausgelassen. %2</translation>
    </message>
</context>
<context>
    <name>countertop::SessionEditor</name>
    <message>
        <source>Name Range</source>
        <translation>Bereich benennen</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>countertop::SessionFileEdit</name>
    <message>
        <source>Cannot change %1: %2.</source>
        <translation>%1 kann nicht geändert werden: %2.</translation>
    </message>
    <message>
        <source>This session has no file, or it has been moved.</source>
        <translation>Diese Sitzung hat keine Datei, oder die Datei wurde verschoben.</translation>
    </message>
    <message>
        <source>%1 is a log, and a log is never changed.</source>
        <translation>%1 ist ein Log, und ein Log wird nie verändert.</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 oder der zugehörige Ordner ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 has been replaced by another session.</source>
        <translation>%1 wurde durch eine andere Sitzung ersetzt.</translation>
    </message>
    <message>
        <source>%1 is being recorded on a share.</source>
        <translation>%1 wird gerade auf einer Freigabe aufgezeichnet.</translation>
    </message>
</context>
<context>
    <name>countertop::SessionFormat</name>
    <message>
        <source>%1 does not exist; check the name.</source>
        <translation>%1 existiert nicht; prüfen Sie den Namen.</translation>
    </message>
    <message>
        <source>%1 is a folder or a device; give a .ctop file.</source>
        <translation>%1 ist ein Ordner oder ein Gerät; geben Sie eine .ctop-Datei an.</translation>
    </message>
    <message>
        <source>%1 cannot be read; give your user permission to read it.</source>
        <translation>%1 kann nicht gelesen werden; geben Sie Ihrem Benutzer Leserechte dafür.</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Countertop (format %2, and this one reads up to %3); update Countertop to open it.</source>
        <translation>%1 stammt aus einer neueren Version von Countertop (Format %2, diese liest bis %3); aktualisieren Sie Countertop, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 comes from a build before Countertop&apos;s first release (format %2); open it in version 0.1.0, and save it anew with &apos;countertop cut&apos;.</source>
        <translation>%1 stammt aus einem Build vor der ersten Veröffentlichung von Countertop (Format %2); öffnen Sie die Datei in Version 0.1.0 und speichern Sie sie mit &apos;countertop cut&apos; neu.</translation>
    </message>
    <message>
        <source>%1 is cut short; copy it again from where it was recorded.</source>
        <translation>%1 ist abgeschnitten; kopieren Sie die Datei erneut vom Ort der Aufzeichnung.</translation>
    </message>
    <message>
        <source>%1 is locked by another program; close it there.</source>
        <translation>%1 ist durch ein anderes Programm gesperrt; schließen Sie die Datei dort.</translation>
    </message>
    <message>
        <source>%1 is damaged; copy it again from where it was recorded.</source>
        <translation>%1 ist beschädigt; kopieren Sie die Datei erneut vom Ort der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Part of this session is damaged and may show as gaps (blocks: %1); copy the file again if you can.</source>
        <translation>Ein Teil dieser Sitzung ist beschädigt und erscheint eventuell als Lücken (Blöcke: %1); kopieren Sie die Datei nach Möglichkeit erneut.</translation>
    </message>
    <message>
        <source>This session is still being recorded; this is what it held when it was opened.</source>
        <translation>Diese Sitzung wird noch aufgezeichnet; dies ist ihr Stand beim Öffnen.</translation>
    </message>
    <message>
        <source>%1 is not a Countertop session; give a .ctop file or a saved stream.</source>
        <translation>%1 ist keine Countertop-Sitzung; geben Sie eine .ctop-Datei oder einen gespeicherten Stream an.</translation>
    </message>
    <message>
        <source>The tables of %1 are not as Countertop wrote them, so it is not read; copy it again from where it was recorded.</source>
        <translation>Die Tabellen von %1 sind nicht so, wie Countertop sie geschrieben hat, daher wird die Datei nicht gelesen; kopieren Sie sie erneut vom Ort der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Its table &apos;%1&apos; is damaged, and some of it is missing; copy the file again if you can.</source>
        <translation>Ihre Tabelle „%1“ ist beschädigt, und ein Teil davon fehlt; kopieren Sie die Datei nach Möglichkeit erneut.</translation>
    </message>
    <message>
        <source>Its table &apos;%1&apos; is past Countertop&apos;s limits, and the rest is left out.</source>
        <translation>Ihre Tabelle „%1“ überschreitet die Grenzen von Countertop, und der Rest wird ausgelassen.</translation>
    </message>
    <message>
        <source>The -wal or -journal file beside it cannot be used, so its last changes may be missing; copy them all to a folder that you can write to.</source>
        <translation>Die -wal- oder -journal-Datei daneben ist nicht verwendbar, daher können die letzten Änderungen fehlen; kopieren Sie alle in einen beschreibbaren Ordner.</translation>
    </message>
    <message>
        <source>This file is cut short, and what it has lost shows as gaps; copy it again from where it was recorded.</source>
        <translation>Diese Datei ist abgeschnitten, und was ihr fehlt, erscheint als Lücken; kopieren Sie sie erneut vom Ort der Aufzeichnung.</translation>
    </message>
    <message>
        <source>%1 is empty, so it is not a Countertop session or a log; wait for its writer, or copy it again.</source>
        <translation>%1 ist leer und daher weder eine Countertop-Sitzung noch ein Log; warten Sie auf das schreibende Programm oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>This recording was interrupted; it ends with the last samples that reached the file.</source>
        <translation>Diese Aufzeichnung wurde unterbrochen; sie endet mit den letzten Messwerten, die die Datei erreicht haben.</translation>
    </message>
    <message>
        <source>%1-wal is not beside it, and may hold its newest samples; copy that too, if it is still where this was recorded.</source>
        <translation>%1-wal liegt nicht daneben und enthält vielleicht die neuesten Messwerte; kopieren Sie auch diese Datei, falls sie noch am Ort der Aufzeichnung liegt.</translation>
    </message>
</context>
<context>
    <name>countertop::SessionPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Width of the counter list</source>
        <translation>Breite der Zählerliste</translation>
    </message>
    <message>
        <source>Height of the review panel</source>
        <translation>Höhe des Auswertungsbereichs</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Spannen</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
</context>
<context>
    <name>countertop::SessionSaving</name>
    <message>
        <source>live</source>
        <translation>live</translation>
    </message>
    <message>
        <source>%1 is the file that is being read; choose another name.</source>
        <translation>%1 ist die Datei, die gerade gelesen wird; wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Save the Range as a Session</source>
        <translation>Bereich als Sitzung speichern</translation>
    </message>
    <message>
        <source>-range</source>
        <translation>-bereich</translation>
    </message>
    <message>
        <source>Saved the range to %1.</source>
        <translation>Bereich in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save as a Session</source>
        <translation>Als Sitzung speichern</translation>
    </message>
    <message>
        <source>-edited</source>
        <translation>-bearbeitet</translation>
    </message>
    <message>
        <source>%1 Your changes are not saved yet.</source>
        <translation>%1 Ihre Änderungen sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>Save as a Session…</source>
        <translation>Als Sitzung speichern…</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Your changes to %1 are in no file. Save it as a session?</source>
        <translation>Ihre Änderungen an %1 stehen in keiner Datei. Als Sitzung speichern?</translation>
    </message>
    <message>
        <source>Saved the session to %1.</source>
        <translation>Sitzung in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Save an Anonymous Copy</source>
        <translation>Anonyme Kopie speichern</translation>
    </message>
    <message>
        <source>-anonymous</source>
        <translation>-anonym</translation>
    </message>
    <message>
        <source>Saved %1 without names, commands, paths and notes. Open it to check it, or to export from it.</source>
        <translation>%1 wurde ohne Namen, Befehle, Pfade und Notizen gespeichert. Öffnen Sie die Datei, um sie zu prüfen oder daraus zu exportieren.</translation>
    </message>
</context>
<context>
    <name>countertop::SessionSections</name>
    <message>
        <source>in all, at a mean of %1</source>
        <translation>insgesamt, im Mittel %1</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1 covered</source>
        <translation>%1 abgedeckt</translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 im Vergleich zu %2</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>The whole session</source>
        <translation>Ganze Sitzung</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Statistics are weighted by time, and leave gaps out.</source>
        <translation>Die Statistik ist nach Zeit gewichtet und lässt Lücken aus.</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Who did it</source>
        <translation>Verursacher</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Ab</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>Benannte Bereiche</translation>
    </message>
    <message>
        <source>Statistics of %1</source>
        <translation>Statistik von %1</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Dies sind die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>Dauer %1</translation>
    </message>
    <message>
        <source>%1 of it, from %2 on</source>
        <translation>%1 davon, ab %2</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangliste</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Spannen</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>Funktionen</translation>
    </message>
</context>
<context>
    <name>countertop::SessionWriter</name>
    <message>
        <source>Cannot write %1: the disk is full; free some space.</source>
        <translation>%1 kann nicht geschrieben werden: Der Datenträger ist voll; geben Sie Speicherplatz frei.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2; check the disk, or choose another place.</source>
        <translation>%1 kann nicht geschrieben werden: %2; prüfen Sie den Datenträger oder wählen Sie einen anderen Speicherort.</translation>
    </message>
    <message>
        <source>The name %1 is too long; choose a shorter one.</source>
        <translation>Der Name %1 ist zu lang; wählen Sie einen kürzeren.</translation>
    </message>
    <message>
        <source>%1 may hold the end of an earlier recording of that name; choose another name, or add --force to remove it.</source>
        <translation>%1 enthält womöglich das Ende einer früheren Aufzeichnung dieses Namens; wählen Sie einen anderen Namen oder ergänzen Sie --force, um die Datei zu entfernen.</translation>
    </message>
</context>
<context>
    <name>countertop::SheetPanel</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Point here for all %1 warnings.</source>
        <translation>Zeigen Sie hierher, um alle %1 Warnungen zu sehen.</translation>
    </message>
</context>
<context>
    <name>countertop::SmallView</name>
    <message>
        <source>Live (simulated)</source>
        <translation>Live (simuliert)</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
</context>
<context>
    <name>countertop::SourceOptions</name>
    <message>
        <source>--sysroot %1 is not a folder; give one that holds sys or proc.</source>
        <translation>--sysroot %1 ist kein Ordner; geben Sie einen an, der sys oder proc enthält.</translation>
    </message>
    <message>
        <source>Only this machine&apos;s events can be counted for one process; on another, give --pid to its agent.</source>
        <translation>Nur die Ereignisse dieses Rechners lassen sich für einen Prozess zählen; übergeben Sie --pid auf einem anderen an dessen Agenten.</translation>
    </message>
    <message>
        <source>--connect has no command; give one such as &apos;ssh board countertop-agent&apos;.</source>
        <translation>Nach --connect fehlt der Befehl; geben Sie einen an, etwa &apos;ssh board countertop-agent&apos;.</translation>
    </message>
    <message>
        <source>%1 is for this machine; for another, give it to the agent in --connect&apos;s command.</source>
        <translation>%1 gilt für diesen Rechner; übergeben Sie es für einen anderen im Befehl von --connect an den Agenten.</translation>
    </message>
</context>
<context>
    <name>countertop::SpanFigures</name>
    <message>
        <source>%1, energy per unit</source>
        <translation>%1, Energie je Einheit</translation>
    </message>
    <message>
        <source>%1, energy</source>
        <translation>%1, Energie</translation>
    </message>
    <message>
        <source>%1, energy per call</source>
        <translation>%1, Energie je Aufruf</translation>
    </message>
    <message>
        <source>%1, time per unit</source>
        <translation>%1, Zeit je Einheit</translation>
    </message>
    <message>
        <source>%1, time</source>
        <translation>%1, Zeit</translation>
    </message>
    <message>
        <source>%1, time per call</source>
        <translation>%1, Zeit je Aufruf</translation>
    </message>
    <message>
        <source>%1: %2 less time.</source>
        <translation>%1: %2 weniger Zeit.</translation>
    </message>
    <message>
        <source>%1: %2 fewer joules.</source>
        <translation>%1: %2 weniger Joule.</translation>
    </message>
    <message>
        <source>%1: %2 more time.</source>
        <translation>%1: %2 mehr Zeit.</translation>
    </message>
    <message>
        <source>%1: %2 more joules.</source>
        <translation>%1: %2 mehr Joule.</translation>
    </message>
</context>
<context>
    <name>countertop::SpanLane</name>
    <message>
        <source>%1, and more</source>
        <translation>%1 und weitere</translation>
    </message>
    <message>
        <source>Further threads: %1</source>
        <translation>Weitere Threads: %1</translation>
    </message>
    <message>
        <source>Short spans, such as %1; zoom in</source>
        <translation>Kurze Spannen wie %1; zoomen Sie hinein</translation>
    </message>
    <message>
        <source>it never ended</source>
        <translation>sie endete nie</translation>
    </message>
    <message>
        <source>units: %1</source>
        <translation>Einheiten: %1</translation>
    </message>
</context>
<context>
    <name>countertop::SpanOptions</name>
    <message>
        <source>Patterns for lines need a command; put one after --.</source>
        <translation>Muster für Zeilen brauchen einen Befehl; geben Sie einen nach -- an.</translation>
    </message>
    <message>
        <source>%1 is no regular expression: %2, at character %3. Put \ before a sign that is meant as it is.</source>
        <translation>%1 ist kein regulärer Ausdruck: %2, bei Zeichen %3. Setzen Sie \ vor ein Zeichen, das wörtlich gemeint ist.</translation>
    </message>
    <message>
        <source>%1 has a group &apos;%2&apos;; call it name, units or time.</source>
        <translation>%1 hat eine Gruppe &apos;%2&apos;; nennen Sie sie name, units oder time.</translation>
    </message>
</context>
<context>
    <name>countertop::SpanShares</name>
    <message>
        <source>Spans that never ended, and count until their program was last seen: %1.</source>
        <translation>Spannen, die nie endeten und zählen, bis ihr Programm zuletzt gesehen wurde: %1.</translation>
    </message>
    <message>
        <source>Spans that end after the one that they began in: %1. Make a task of work that takes turns on a thread.</source>
        <translation>Spannen, die nach der enden, in der sie begannen: %1. Machen Sie aus Arbeit, die sich auf einem Thread abwechselt, einen Task.</translation>
    </message>
    <message>
        <source>Some spans are damaged, and are left out.</source>
        <translation>Einige Spannen sind beschädigt und werden ausgelassen.</translation>
    </message>
    <message>
        <source>Outside all spans</source>
        <translation>Außerhalb aller Spannen</translation>
    </message>
    <message>
        <source>Spans that were lost, since they came too fast or past a limit: %1.</source>
        <translation>Spannen, die verloren gingen, weil sie zu schnell oder jenseits einer Grenze kamen: %1.</translation>
    </message>
    <message>
        <source>Ends without a begin, which are left out: %1.</source>
        <translation>Enden ohne Anfang, die ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Unreadable records, times or units, which are left out: %1.</source>
        <translation>Unlesbare Einträge, Zeiten oder Einheiten, die ausgelassen werden: %1.</translation>
    </message>
    <message>
        <source>Spans under “(further names)”, since there are over 100,000 names: %1. Keep ids out of names.</source>
        <translation>Spannen unter „(further names)“, da es über 100.000 Namen gibt: %1. Lassen Sie IDs aus Namen heraus.</translation>
    </message>
    <message>
        <source>Further names: %1</source>
        <translation>Weitere Namen: %1</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>Spanne</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Self time</source>
        <translation>Eigene Zeit</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Self energy</source>
        <translation>Eigene Energie</translation>
    </message>
    <message>
        <source>Above idle</source>
        <translation>Über Leerlauf</translation>
    </message>
    <message>
        <source>Per call</source>
        <translation>Je Aufruf</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Per unit</source>
        <translation>Je Einheit</translation>
    </message>
    <message>
        <source>Energy is the simulated %1, with idle power, in equal parts to the threads that have a span open.</source>
        <translation>Energie ist das simulierte %1 samt Leerlauf, zu gleichen Teilen für die Threads mit offener Spanne.</translation>
    </message>
    <message>
        <source>Energy is %1, with idle power, in equal parts to the threads that have a span open.</source>
        <translation>Energie ist %1 samt Leerlauf, zu gleichen Teilen für die Threads mit offener Spanne.</translation>
    </message>
    <message>
        <source>≈ marks spans under %1, ten of this meter&apos;s steps: their joules are mixed with their neighbours&apos;.</source>
        <translation>≈ kennzeichnet Spannen unter %1, zehn Schritten dieses Messgeräts: Ihre Joule sind mit denen ihrer Nachbarn vermischt.</translation>
    </message>
    <message>
        <source>Spans have no joules where their machine&apos;s power was not recorded.</source>
        <translation>Spannen haben keine Joule, wo die Leistung ihres Rechners nicht aufgezeichnet wurde.</translation>
    </message>
    <message>
        <source>≥ marks spans during which the meter has gaps.</source>
        <translation>≥ kennzeichnet Spannen, während derer das Messgerät Lücken hat.</translation>
    </message>
    <message>
        <source>Spans that reach beyond the range, and count in proportion: %1.</source>
        <translation>Spannen, die über den Bereich hinausreichen und anteilig zählen: %1.</translation>
    </message>
    <message>
        <source>A span around a GPU launch ends before the work does, unless it waits for the GPU.</source>
        <translation>Eine Spanne um einen GPU-Start endet vor der Arbeit, sofern sie nicht auf die GPU wartet.</translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation>Zeit [s]</translation>
    </message>
    <message>
        <source>Self time [s]</source>
        <translation>Eigene Zeit [s]</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>Messgerät</translation>
    </message>
    <message>
        <source>Energy [J]</source>
        <translation>Energie [J]</translation>
    </message>
    <message>
        <source>Self energy [J]</source>
        <translation>Eigene Energie [J]</translation>
    </message>
    <message>
        <source>Per call [J]</source>
        <translation>Je Aufruf [J]</translation>
    </message>
    <message>
        <source>Spread [J]</source>
        <translation>Streuung [J]</translation>
    </message>
    <message>
        <source>Per unit [J]</source>
        <translation>Je Einheit [J]</translation>
    </message>
    <message>
        <source>Covered [s]</source>
        <translation>Abgedeckt [s]</translation>
    </message>
    <message>
        <source>Too short for the meter</source>
        <translation>Zu kurz für das Messgerät</translation>
    </message>
</context>
<context>
    <name>countertop::SpansTab</name>
    <message>
        <source>Spans of the range</source>
        <translation>Spannen des Bereichs</translation>
    </message>
    <message>
        <source>Enter goes to the longest span of a name.</source>
        <translation>Eingabe führt zur längsten Spanne eines Namens.</translation>
    </message>
    <message>
        <source>There are no spans in this range.
A measured program can name its parts with countertop.h, countertop.py or NVTX; see Help.</source>
        <translation>In diesem Bereich gibt es keine Spannen.
Ein gemessenes Programm kann seine Teile mit countertop.h, countertop.py oder NVTX benennen; siehe Hilfe.</translation>
    </message>
</context>
<context>
    <name>countertop::SpoolFile</name>
    <message>
        <source>Cannot keep the log&apos;s samples in %1: %2; free some space there, or set TMPDIR to another folder.</source>
        <translation>Die Messwerte des Logs können nicht in %1 abgelegt werden: %2; geben Sie dort Speicherplatz frei oder setzen Sie TMPDIR auf einen anderen Ordner.</translation>
    </message>
</context>
<context>
    <name>countertop::StacksFlag</name>
    <message>
        <source>Stacks are sampled only on this machine, which is not being read. Add --local, or give a script that meters it with --meter.</source>
        <translation>Stacks werden nur auf diesem Rechner erfasst, der nicht gelesen wird. Fügen Sie --local hinzu, oder geben Sie ein Skript, das ihn misst, mit --meter an.</translation>
    </message>
    <message>
        <source>--stacks needs a program; put a command after --, or give --pid.</source>
        <translation>--stacks braucht ein Programm; setzen Sie einen Befehl hinter --, oder geben Sie --pid an.</translation>
    </message>
</context>
<context>
    <name>countertop::StatisticsTab</name>
    <message>
        <source>Statistics of the range</source>
        <translation>Statistik des Bereichs</translation>
    </message>
    <message>
        <source>Frames of the range</source>
        <translation>Frames des Bereichs</translation>
    </message>
    <message>
        <source>Battery, such as 220 mAh</source>
        <translation>Akku, etwa 220 mAh</translation>
    </message>
    <message>
        <source>A battery&apos;s capacity, for an estimate of its life</source>
        <translation>Kapazität eines Akkus, um seine Laufzeit zu schätzen</translation>
    </message>
</context>
<context>
    <name>countertop::StreamLoader</name>
    <message>
        <source>%1 is not a Countertop session or stream; a stream begins with {&quot;countertop&quot;: 1}.</source>
        <translation>%1 ist weder eine Countertop-Sitzung noch ein Stream; ein Stream beginnt mit {&quot;countertop&quot;: 1}.</translation>
    </message>
    <message>
        <source>The agent was interrupted or is still recording; the stream ends with what reached the file.</source>
        <translation>Der Agent wurde unterbrochen oder zeichnet noch auf; der Stream endet mit dem, was die Datei erreicht hat.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 kann nicht geöffnet werden. %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2; copy it again.</source>
        <translation>%1 kann nicht gelesen werden: %2; kopieren Sie die Datei erneut.</translation>
    </message>
</context>
<context>
    <name>countertop::Sweep</name>
    <message>
        <source>{%1} has no values; list them as in 1,2,4.</source>
        <translation>{%1} hat keine Werte; listen Sie sie auf wie in 1,2,4.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number for {%2}; write it as in 8 or 0.5.</source>
        <translation>„%1“ ist keine Zahl für {%2}; schreiben Sie sie wie 8 oder 0.5.</translation>
    </message>
    <message>
        <source>{%1} cannot go from %2 to %3 in steps of %4; give the lower end first, and a step above 0.</source>
        <translation>{%1} kann nicht in Schritten von %4 von %2 bis %3 gehen; nennen Sie zuerst das untere Ende und einen Schritt über 0.</translation>
    </message>
</context>
<context>
    <name>countertop::TablePlan</name>
    <message>
        <source>“%1” has no unit and was taken for seconds; --unit &apos;%1=ms&apos; changes that.</source>
        <translation>„%1“ hat keine Einheit und wurde als Sekunden gewertet; --unit &apos;%1=ms&apos; ändert das.</translation>
    </message>
    <message>
        <source>“%1” was read as hours and minutes; --unit &apos;%1=s&apos; makes it minutes and seconds.</source>
        <translation>„%1“ wurde als Stunden und Minuten gelesen; --unit &apos;%1=s&apos; macht daraus Minuten und Sekunden.</translation>
    </message>
    <message>
        <source>%1 has no column “%2”; give --time-column one of: %3.</source>
        <translation>%1 hat keine Spalte „%2“; geben Sie bei --time-column eine von diesen an: %3.</translation>
    </message>
    <message>
        <source>Left out for holding text: %1.</source>
        <translation>Ausgelassen, da Text enthalten ist: %1.</translation>
    </message>
    <message>
        <source>The times have lost their hours, as in a spreadsheet, so the log&apos;s place on the wall clock is a guess.</source>
        <translation>Den Zeiten fehlen die Stunden, wie nach einer Tabellenkalkulation; die Uhrzeit des Logs ist daher geraten.</translation>
    </message>
    <message>
        <source>No column holds numbers; check that this is the right file.</source>
        <translation>Keine Spalte enthält Zahlen; prüfen Sie, ob dies die richtige Datei ist.</translation>
    </message>
    <message>
        <source>The table has no column that is clearly its time; name one with --time-column, or give the time between rows with --interval.</source>
        <translation>Die Tabelle hat keine eindeutige Zeitspalte; nennen Sie eine mit --time-column oder geben Sie mit --interval die Zeit zwischen den Zeilen an.</translation>
    </message>
    <message>
        <source>“%1” could be in seconds or any other unit of time; say which with --unit &apos;%1=s&apos; (or ms).</source>
        <translation>„%1“ könnte in Sekunden oder einer anderen Zeiteinheit sein; legen Sie es mit --unit &apos;%1=s&apos; fest.</translation>
    </message>
    <message>
        <source>In “%1”, among capitals, M could be milli or mega; say which with --unit &apos;%1=m%2&apos; (or M%2).</source>
        <translation>In „%1“, zwischen Großbuchstaben, könnte M Milli oder Mega sein; legen Sie es mit --unit &apos;%1=m%2&apos; fest.</translation>
    </message>
    <message>
        <source>“%1” could be in minutes and seconds, or in hours and minutes; say which with --unit &apos;%1=s&apos; (or min).</source>
        <translation>„%1“ könnte in Minuten und Sekunden oder in Stunden und Minuten sein; legen Sie es mit --unit &apos;%1=s&apos; fest.</translation>
    </message>
</context>
<context>
    <name>countertop::TableReader</name>
    <message>
        <source>It has more than %1 columns; log fewer, or split the file.</source>
        <translation>Es gibt mehr als %1 Spalten; protokollieren Sie weniger oder teilen Sie die Datei auf.</translation>
    </message>
    <message>
        <source>A cell is longer than 64 KiB; shorten it.</source>
        <translation>Eine Zelle ist länger als 64 KiB; kürzen Sie sie.</translation>
    </message>
    <message>
        <source>The rows have more cells than this header has headings. Name every column; if the numbers have decimal commas, save the file with semicolons.</source>
        <translation>Die Zeilen haben mehr Zellen als diese Kopfzeile Überschriften. Benennen Sie jede Spalte; haben die Zahlen Dezimalkommas, speichern Sie die Datei mit Semikolons.</translation>
    </message>
    <message>
        <source>In “%1” the point could mark decimals or thousands; give --decimal point or --decimal comma.</source>
        <translation>In „%1“ kann der Punkt Dezimal- oder Tausendertrennzeichen sein; geben Sie --decimal point oder --decimal comma an.</translation>
    </message>
    <message>
        <source>Skipped, as it has more cells than the header has headings.</source>
        <translation>Übersprungen, da die Zeile mehr Zellen hat als die Kopfzeile Überschriften.</translation>
    </message>
    <message>
        <source>With the newest row first, a table may have up to 200 MB and two million rows; sort it with the oldest first.</source>
        <translation>Mit der neuesten Zeile zuerst darf eine Tabelle bis zu 200 MB und zwei Millionen Zeilen haben; sortieren Sie sie mit der ältesten zuerst.</translation>
    </message>
    <message>
        <source>Skipped, as part of a table under other headings.</source>
        <translation>Übersprungen, als Teil einer Tabelle mit anderen Überschriften.</translation>
    </message>
</context>
<context>
    <name>countertop::TableRows</name>
    <message>
        <source>In “%1” the comma could mark decimals or thousands; give --decimal comma or --decimal point.</source>
        <translation>In „%1“ kann das Komma Dezimal- oder Tausendertrennzeichen sein; geben Sie --decimal comma oder --decimal point an.</translation>
    </message>
    <message>
        <source>A cell holds no value that fits its column, and is a gap.</source>
        <translation>Eine Zelle enthält keinen Wert, der zu ihrer Spalte passt, und wird zur Lücke.</translation>
    </message>
    <message>
        <source>Rows gain cells that no header names. They are plain numbers from “Column %1” on; --unit gives them units.</source>
        <translation>In den Zeilen kommen Zellen ohne Überschrift hinzu. Sie sind ab „Column %1“ reine Zahlen; --unit gibt ihnen Einheiten.</translation>
    </message>
</context>
<context>
    <name>countertop::Threshold</name>
    <message>
        <source>&apos;%1&apos; is no threshold; write it like &apos;cpu/load&gt;90&apos; or &apos;power/cpu above 30 W for 5s&apos;.</source>
        <translation>„%1“ ist kein Schwellwert; schreiben Sie etwa &apos;cpu/load&gt;90&apos; oder &apos;power/cpu above 30 W for 5s&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of %2; give a number, in %3.</source>
        <translation>„%1“ ist kein Wert von %2; geben Sie eine Zahl in %3 an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a length of time; write it like 250ms, 10s or 1.5min.</source>
        <translation>„%1“ ist keine Zeitdauer; schreiben Sie etwa 250ms, 10s oder 1.5min.</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>%1 above %2 for %3</source>
        <translation>%1 über %2 für %3</translation>
    </message>
    <message>
        <source>%1 below %2 for %3</source>
        <translation>%1 unter %2 für %3</translation>
    </message>
</context>
<context>
    <name>countertop::ThresholdsDialog</name>
    <message>
        <source>Thresholds</source>
        <translation>Schwellwerte</translation>
    </message>
    <message>
        <source>N&amp;otify me</source>
        <translation>&amp;Benachrichtigen</translation>
    </message>
    <message>
        <source>&amp;Start recording, with the preceding</source>
        <translation>&amp;Aufzeichnung starten, mit Vorlauf von</translation>
    </message>
    <message>
        <source>above</source>
        <translation>über</translation>
    </message>
    <message>
        <source>below</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>Above or below</source>
        <translation>Über oder unter</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Time before the threshold that the recording includes</source>
        <translation>Zeit vor dem Erreichen des Schwellwerts, die die Aufzeichnung einschließt</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>&amp;Wenn</translation>
    </message>
    <message>
        <source>is</source>
        <translation>liegt</translation>
    </message>
    <message>
        <source>&amp;for</source>
        <translation>&amp;für</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>A threshold always leaves a marker. It is met again only after the counter has been back on the other side for as long, and for at least a second.</source>
        <translation>Ein Schwellwert setzt immer einen Marker. Er löst erst wieder aus, wenn der Zähler ebenso lange und mindestens eine Sekunde auf der anderen Seite lag.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>New threshold</source>
        <translation>Neuer Schwellwert</translation>
    </message>
    <message>
        <source>Value in %1</source>
        <translation>Wert in %1</translation>
    </message>
    <message>
        <source>Write a length of time like 250 ms, 5 s or 1.5 min.</source>
        <translation>Geben Sie eine Zeitdauer wie 250 ms, 5 s oder 1.5 min ein.</translation>
    </message>
    <message>
        <source>Give the value as a number, in %1.</source>
        <translation>Geben Sie den Wert als Zahl in %1 an.</translation>
    </message>
    <message>
        <source>&amp;Hold the view on each burst</source>
        <translation>Ansicht bei &amp;jedem Puls anhalten</translation>
    </message>
</context>
<context>
    <name>countertop::Tile</name>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>in view</source>
        <translation>im Bild</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>wird gelesen</translation>
    </message>
    <message>
        <source>no samples</source>
        <translation>keine Messwerte</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>Tiefstwert %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>Spitze %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>%1 covered</source>
        <translation>%1 abgedeckt</translation>
    </message>
    <message>
        <source>%1 % covered</source>
        <translation>%1 % erfasst</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>Summe %1</translation>
    </message>
</context>
<context>
    <name>countertop::TileRow</name>
    <message>
        <source>Headline figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
</context>
<context>
    <name>countertop::TimeOption</name>
    <message>
        <source>%1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.</source>
        <translation>%1 ist keine Zeitdauer; schreiben Sie etwa 250ms, 10s, 1.5min oder 2h.</translation>
    </message>
    <message>
        <source>%1 is no time at all; give more than zero.</source>
        <translation>%1 ist gar keine Zeit; geben Sie mehr als null an.</translation>
    </message>
</context>
<context>
    <name>countertop::TraceListener</name>
    <message>
        <source>The trace is cut short; it has the spans before that.</source>
        <translation>Der Trace ist abgeschnitten; er enthält die Spannen davor.</translation>
    </message>
    <message>
        <source>The trace is no JSON from byte %1 on; it has the spans before that.</source>
        <translation>Der Trace ist ab Byte %1 kein JSON; er enthält die Spannen davor.</translation>
    </message>
</context>
<context>
    <name>countertop::TrayIcon</name>
    <message>
        <source>&amp;Figure</source>
        <translation>&amp;Wert</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
</context>
<context>
    <name>countertop::TreeParser</name>
    <message>
        <source>A comma separates only the values of min and max; write decimals with a point.</source>
        <translation>Ein Komma trennt nur die Werte von min und max; schreiben Sie Dezimalzahlen mit Punkt.</translation>
    </message>
    <message>
        <source>An expression has at most %1 characters; split it into several counters.</source>
        <translation>Ein Ausdruck hat höchstens %1 Zeichen; teilen Sie ihn auf mehrere Zähler auf.</translation>
    </message>
    <message>
        <source>This brace is never closed; end the counter&apos;s id with }.</source>
        <translation>Diese geschweifte Klammer wird nie geschlossen; beenden Sie die Zähler-ID mit }.</translation>
    </message>
    <message>
        <source>This is not understood; use counters in braces such as {cpu/load}, numbers, + - * / ^, parentheses, min, max, abs and sqrt.</source>
        <translation>Das ist nicht verständlich; verwenden Sie Zähler in geschweiften Klammern wie {cpu/load}, Zahlen, + - * / ^, runde Klammern, min, max, abs und sqrt.</translation>
    </message>
    <message>
        <source>The expression ends too early; add a counter in braces, or a number.</source>
        <translation>Der Ausdruck endet zu früh; ergänzen Sie einen Zähler in geschweiften Klammern oder eine Zahl.</translation>
    </message>
    <message>
        <source>A parenthesis is never closed; add a ).</source>
        <translation>Eine Klammer wird nie geschlossen; ergänzen Sie eine ).</translation>
    </message>
    <message>
        <source>An operator is missing here; put one of + - * / between two values.</source>
        <translation>Hier fehlt ein Operator; setzen Sie einen von + - * / zwischen zwei Werte.</translation>
    </message>
    <message>
        <source>abs and sqrt take one value, and min and max at least one.</source>
        <translation>abs und sqrt erwarten einen Wert, min und max mindestens einen.</translation>
    </message>
    <message>
        <source>This parenthesis is out of place; remove it, or add what is missing before it.</source>
        <translation>Diese Klammer ist fehl am Platz; entfernen Sie sie oder ergänzen Sie, was davor fehlt.</translation>
    </message>
    <message>
        <source>A value is missing here; add a counter in braces, or a number.</source>
        <translation>Hier fehlt ein Wert; ergänzen Sie einen Zähler in geschweiften Klammern oder eine Zahl.</translation>
    </message>
    <message>
        <source>At character %1 of &apos;%2&apos;: %3</source>
        <translation>Bei Zeichen %1 von „%2“: %3</translation>
    </message>
</context>
<context>
    <name>countertop::TurbostatParser</name>
    <message>
        <source>Only the summary rows were read, since the others do not say which CPU they are about; add CPU to turbostat&apos;s --show.</source>
        <translation>Nur die Summenzeilen wurden gelesen, da die anderen ihre CPU nicht nennen; ergänzen Sie CPU bei --show von turbostat.</translation>
    </message>
</context>
<context>
    <name>countertop::Verdicts</name>
    <message>
        <source>%1 against %2. %3</source>
        <translation>%1 gegen %2. %3</translation>
    </message>
</context>
<context>
    <name>countertop::ViewActions</name>
    <message>
        <source>&amp;Pause the View</source>
        <translation>Ansicht an&amp;halten</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>&amp;Früher</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>Zum A&amp;nfang</translation>
    </message>
    <message>
        <source>Go to E&amp;nd</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>&amp;Follow Live Data</source>
        <translation>&amp;Live-Daten folgen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Hold the view still; sampling goes on (Space)</source>
        <translation>Ansicht anhalten; die Messung läuft weiter (Leertaste)</translation>
    </message>
    <message>
        <source>Jump to the newest samples and follow them (Space)</source>
        <translation>Zu den neuesten Messwerten springen und ihnen folgen (Leertaste)</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>Alles einpassen</translation>
    </message>
</context>
<context>
    <name>countertop::Viewport</name>
    <message>
        <source>Of the selection, %1 to %2</source>
        <translation>Über die Auswahl, %1 bis %2</translation>
    </message>
    <message>
        <source>Of the time in view, %1 to %2</source>
        <translation>Über die Zeit im Bild, %1 bis %2</translation>
    </message>
</context>
<context>
    <name>countertop::WatchLines</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>Simulierte Daten</translation>
    </message>
</context>
<context>
    <name>countertop::WeightOption</name>
    <message>
        <source>There is no weight &apos;%1&apos;; use energy or time.</source>
        <translation>Es gibt keine Gewichtung „%1“; verwenden Sie energy oder time.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>&apos;%1&apos; is not valid UTF-8; rename it, or put the command in a script.</source>
        <translation>„%1“ ist kein gültiges UTF-8; benennen Sie es um oder schreiben Sie den Befehl in ein Skript.</translation>
    </message>
    <message>
        <source>There is not enough memory; choose fewer counters or a shorter range.</source>
        <translation>Der Speicher reicht nicht; wählen Sie weniger Zähler oder einen kürzeren Bereich.</translation>
    </message>
</context>
</TS>
