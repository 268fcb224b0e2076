<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Annotations</name>
    <message>
        <source>%2 ranges are called &apos;%1&apos;; choose from &apos;%1#1&apos; to &apos;%1#%2&apos;.</source>
        <translatorcomment>This whole file is machine-translated, and has not been reviewed by a native speaker.</translatorcomment>
        <translation>有 %2 个区间名为“%1”；请在“%1#1”到“%1#%2”中选择。</translation>
    </message>
    <message>
        <source>There is no range &apos;%1&apos;, as the session has none; use --from and --to.</source>
        <translation>没有区间“%1”，此会话不含任何区间；请使用 --from 和 --to。</translation>
    </message>
    <message>
        <source>There is no range &apos;%1&apos;; choose from: %2.</source>
        <translation>没有区间“%1”；可选：%2。</translation>
    </message>
</context>
<context>
    <name>Battery</name>
    <message>
        <source>%1 days</source>
        <translation>%1 天</translation>
    </message>
    <message>
        <source>%1 years</source>
        <translation>%1 年</translation>
    </message>
</context>
<context>
    <name>CLI</name>
    <message>
        <source>%1 is out of range; choose from 300ms to 1h.</source>
        <translation>%1 超出范围；请在 300ms 到 1h 之间选择。</translation>
    </message>
    <message>
        <source>Saved a capture in %1; &apos;countertop list --sysroot %1&apos; replays it.</source>
        <translation>已将快照保存到 %1；可用 &apos;countertop list --sysroot %1&apos; 回放。</translation>
    </message>
</context>
<context>
    <name>Capture</name>
    <message>
        <source>%1 exists already; name a new or empty folder for the capture.</source>
        <translation>%1 已存在；请为快照指定一个新的或空的文件夹。</translation>
    </message>
    <message>
        <source>Cannot save the capture as %1: %2. Choose another folder.</source>
        <translation>无法将快照保存为 %1：%2。请选择其他文件夹。</translation>
    </message>
</context>
<context>
    <name>Change</name>
    <message>
        <source>over %1</source>
        <translation>高于 %1</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Cannot write the output: %1; send it somewhere else.</source>
        <translation>无法写入输出：%1；请输出到其他位置。</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>These took turns with other counters, and hold estimates: %1.</source>
        <translation>以下计数器曾与其他计数器轮流计数，含有估算值：%1。</translation>
    </message>
    <message>
        <source>There is no format &apos;%1&apos;; use --format %2.</source>
        <translation>没有格式“%1”；请使用 --format %2。</translation>
    </message>
    <message>
        <source>A browser may not manage this many values (%1); a window or fewer counters make a smaller file.</source>
        <translation>浏览器可能无法处理这么多数值（%1）；设置时间窗口或减少计数器可缩小文件。</translation>
    </message>
    <message>
        <source>That window would give more than 100 million rows; choose a longer one.</source>
        <translation>该时间窗口将产生超过 1 亿行；请选择更长的窗口。</translation>
    </message>
    <message>
        <source>Values that are the mean of only a part of their window, because of gaps: %1. Take totals from &apos;report&apos;, or export without a window.</source>
        <translation>因存在缺口而只是部分时间窗口均值的数值：%1。请从“report”获取总量，或在导出时不设时间窗口。</translation>
    </message>
    <message>
        <source>Damaged blocks of the session, which are gaps: %1.</source>
        <translation>会话中已损坏而成为缺口的数据块：%1。</translation>
    </message>
    <message>
        <source>Gaps that Perfetto&apos;s viewer draws and averages as zero: %1. The tracks that end in &apos;gaps&apos; show where; take means from &apos;report&apos;.</source>
        <translation>Perfetto 查看器会按零绘制并计入平均值的空缺：%1。以“gaps”结尾的轨道标出了位置；平均值请以“report”为准。</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Countertop sessions (*.ctop)</source>
        <translation>Countertop 会话 (*.ctop)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Folder for Recordings</source>
        <translation>录制文件夹</translation>
    </message>
    <message>
        <source>Open Sessions or Logs</source>
        <translation>打开会话或日志</translation>
    </message>
    <message>
        <source>Sessions and logs (*.ctop *.jsonl *.csv *.tsv *.txt *.log *.hml *.json *.folded *.ppk2)</source>
        <translation>会话和日志 (*.ctop *.jsonl *.csv *.tsv *.txt *.log *.hml *.json *.folded *.ppk2)</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>From [%1]</source>
        <translation>下限 [%1]</translation>
    </message>
    <message>
        <source>To [%1]</source>
        <translation>上限 [%1]</translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation>时间 [s]</translation>
    </message>
    <message>
        <source>Share [%]</source>
        <translation>占比 [%]</translation>
    </message>
</context>
<context>
    <name>HtmlPage</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>KeyedAction</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>LanguageChoice</name>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>The language changes when Countertop is next started.</source>
        <translation>语言将在下次启动 Countertop 时切换。</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translation>%1（机器翻译）</translation>
    </message>
</context>
<context>
    <name>LogImport</name>
    <message>
        <source>Cannot read %1: %2; copy it again.</source>
        <translation>无法读取 %1：%2；请重新复制。</translation>
    </message>
</context>
<context>
    <name>Machine</name>
    <message>
        <source>Simulated machine</source>
        <translation>模拟机器</translation>
    </message>
    <message>
        <source>1 CPU</source>
        <translation>1 个 CPU</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 个 CPU</translation>
    </message>
    <message>
        <source>Unknown machine</source>
        <translation>未知机器</translation>
    </message>
    <message>
        <source>%1 GPUs</source>
        <translation>%1 个 GPU</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>%1 machines: %2</source>
        <translation>%1 台机器：%2</translation>
    </message>
    <message>
        <source>first machine</source>
        <translation>第一台机器</translation>
    </message>
    <message>
        <source>%1 (first)</source>
        <translation>%1（第一台）</translation>
    </message>
    <message>
        <source>No machine is connected</source>
        <translation>未连接任何机器</translation>
    </message>
</context>
<context>
    <name>OpenLogs</name>
    <message>
        <source>Time column</source>
        <translation>时间列</translation>
    </message>
    <message>
        <source>Time between rows</source>
        <translation>行间隔</translation>
    </message>
    <message>
        <source>Date order</source>
        <translation>日期顺序</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数分隔符</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
</context>
<context>
    <name>OutputTerminal</name>
    <message>
        <source>There is no pseudo-terminal for the command&apos;s lines; mount /dev/pts, or leave the patterns out.</source>
        <translation>没有可用于读取命令输出的伪终端；请挂载 /dev/pts，或去掉这些模式。</translation>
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
        <translation>硬盘</translation>
    </message>
    <message>
        <source>Memory module</source>
        <translation>内存条</translation>
    </message>
    <message>
        <source>Mainboard</source>
        <translation>主板</translation>
    </message>
    <message>
        <source>Chipset</source>
        <translation>芯片组</translation>
    </message>
    <message>
        <source>Wi-Fi</source>
        <translation>Wi-Fi</translation>
    </message>
    <message>
        <source>Network adapter</source>
        <translation>网卡</translation>
    </message>
    <message>
        <source>Power supply</source>
        <translation>电源</translation>
    </message>
    <message>
        <source>Water cooler</source>
        <translation>水冷</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation>GPU 负载</translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation>CPU 负载</translation>
    </message>
    <message>
        <source>CPU events</source>
        <translation>CPU 事件</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>No samples</source>
        <translation>无样本</translation>
    </message>
    <message>
        <source>None seen. Reasons watched: %1</source>
        <translation>未出现。监视的原因：%1</translation>
    </message>
    <message>
        <source>Throttle reasons watched but not seen: %1</source>
        <translation>已监视但未出现的降频原因：%1</translation>
    </message>
    <message>
        <source>Adreno</source>
        <translation>Adreno</translation>
    </message>
    <message>
        <source>Shader stages</source>
        <translation>着色器阶段</translation>
    </message>
    <message>
        <source>Memory traffic</source>
        <translation>内存流量</translation>
    </message>
    <message>
        <source>Texture cache</source>
        <translation>纹理缓存</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>几何</translation>
    </message>
    <message>
        <source>Shader instructions</source>
        <translation>着色器指令</translation>
    </message>
    <message>
        <source>CPU efficiency</source>
        <translation>CPU 能效</translation>
    </message>
    <message>
        <source>Efficiency</source>
        <translation>能效</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>GPU work</source>
        <translation>GPU 工作量</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Laptop battery</source>
        <translation>笔记本电池</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Idle states</source>
        <translation>空闲状态</translation>
    </message>
    <message>
        <source>Wake-ups</source>
        <translation>唤醒</translation>
    </message>
    <message>
        <source>Mains</source>
        <translation>外接电源</translation>
    </message>
    <message>
        <source>Mali video engine</source>
        <translation>Mali 视频引擎</translation>
    </message>
    <message>
        <source>Video engine load</source>
        <translation>视频引擎负载</translation>
    </message>
    <message>
        <source>Video engine instrumentation</source>
        <translation>视频引擎插桩数据</translation>
    </message>
    <message>
        <source>CPU and GPU load</source>
        <translation>CPU 和 GPU 负载</translation>
    </message>
    <message>
        <source>SmartPerf</source>
        <translation>SmartPerf</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>GPU memory traffic</source>
        <translation>GPU 内存流量</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Chip at work</source>
        <translation>芯片工作量</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>CPU bottlenecks</source>
        <translation>CPU 瓶颈</translation>
    </message>
    <message>
        <source>Pipeline slots</source>
        <translation>流水线槽位</translation>
    </message>
    <message>
        <source>Pipeline slots of the smaller cores</source>
        <translation>较小核心的流水线槽位</translation>
    </message>
    <message>
        <source>Pipeline slots of the smallest cores</source>
        <translation>最小核心的流水线槽位</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>已断开</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>跨度</translation>
    </message>
</context>
<context>
    <name>PresetCounter</name>
    <message>
        <source>Effective clock</source>
        <translation>有效频率</translation>
    </message>
    <message>
        <source>Cycles a second. It is below the set clock while the GPU sleeps between frames.</source>
        <translation>每秒周期数。GPU 在帧之间休眠时，它低于设定频率。</translation>
    </message>
    <message>
        <source>Busy, of top clock</source>
        <translation>繁忙度（相对最高频率）</translation>
    </message>
    <message>
        <source>Busy cycles as a share of the top clock, not of the time: fully busy at half speed reads 50 %.</source>
        <translation>繁忙周期占最高频率（而非时间）的比例：半速满载时为 50 %。</translation>
    </message>
    <message>
        <source>Shaders busy</source>
        <translation>着色器繁忙度</translation>
    </message>
    <message>
        <source>The shader processors&apos; busy cycles, as a share of the top clock.</source>
        <translation>着色器处理器的繁忙周期占最高频率的比例。</translation>
    </message>
    <message>
        <source>Vertex</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The vertex stage&apos;s share of the shaders&apos; work.</source>
        <translation>顶点阶段在着色器工作量中的占比。</translation>
    </message>
    <message>
        <source>Fragment</source>
        <translation>片元</translation>
    </message>
    <message>
        <source>The fragment stage&apos;s share of the shaders&apos; work.</source>
        <translation>片元阶段在着色器工作量中的占比。</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>The compute stage&apos;s share of the shaders&apos; work.</source>
        <translation>计算阶段在着色器工作量中的占比。</translation>
    </message>
    <message>
        <source>Texture L1 misses</source>
        <translation>纹理 L1 未命中</translation>
    </message>
    <message>
        <source>The share of requests that miss the texture processors&apos; first cache.</source>
        <translation>未命中纹理处理器一级缓存的请求占比。</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>Primitives that enter triangle set-up.</source>
        <translation>进入三角形设置阶段的图元。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Runs of the vertex shader.</source>
        <translation>顶点着色器的执行次数。</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>片元数</translation>
    </message>
    <message>
        <source>Fragments shaded.</source>
        <translation>已着色的片元。</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>3D draws, as the GPU counts them. The formula is unconfirmed.</source>
        <translation>GPU 所计的 3D 绘制次数。公式未经确认。</translation>
    </message>
    <message>
        <source>Vertex instructions</source>
        <translation>顶点指令</translation>
    </message>
    <message>
        <source>Arithmetic in the vertex stage.</source>
        <translation>顶点阶段的算术运算。</translation>
    </message>
    <message>
        <source>Fragment instructions</source>
        <translation>片元指令</translation>
    </message>
    <message>
        <source>Arithmetic in the fragment stage; one of half precision counts half.</source>
        <translation>片元阶段的算术运算；半精度运算按一半计。</translation>
    </message>
    <message>
        <source>Vertex reads</source>
        <translation>顶点读取</translation>
    </message>
    <message>
        <source>Vertex data read from memory. The formula is unconfirmed.</source>
        <translation>从内存读取的顶点数据。公式未经确认。</translation>
    </message>
    <message>
        <source>Shader reads</source>
        <translation>着色器读取</translation>
    </message>
    <message>
        <source>What shaders read from memory themselves. The formula is unconfirmed.</source>
        <translation>着色器自行从内存读取的数据。公式未经确认。</translation>
    </message>
    <message>
        <source>Texture reads</source>
        <translation>纹理读取</translation>
    </message>
    <message>
        <source>Textures read from memory, compressed ones included. The formula is unconfirmed.</source>
        <translation>从内存读取的纹理，包括压缩纹理。公式未经确认。</translation>
    </message>
    <message>
        <source>All reads</source>
        <translation>全部读取</translation>
    </message>
    <message>
        <source>All that the GPU reads from memory. The formula is unconfirmed.</source>
        <translation>GPU 从内存读取的全部数据。公式未经确认。</translation>
    </message>
    <message>
        <source>All writes</source>
        <translation>全部写入</translation>
    </message>
    <message>
        <source>All that the GPU writes to memory. The formula is unconfirmed.</source>
        <translation>GPU 写入内存的全部数据。公式未经确认。</translation>
    </message>
    <message>
        <source>The shader processors&apos; busy cycles, as a share of the GPU&apos;s.</source>
        <translation>着色器处理器的繁忙周期占 GPU 繁忙周期的比例。</translation>
    </message>
    <message>
        <source>Texture units busy</source>
        <translation>纹理单元繁忙度</translation>
    </message>
    <message>
        <source>The texture processors&apos; busy cycles, as a share of the GPU&apos;s.</source>
        <translation>纹理处理器的繁忙周期占 GPU 繁忙周期的比例。</translation>
    </message>
    <message>
        <source>Vertex data read from memory.</source>
        <translation>从内存读取的顶点数据。</translation>
    </message>
    <message>
        <source>What shaders read from memory themselves.</source>
        <translation>着色器自行从内存读取的数据。</translation>
    </message>
    <message>
        <source>Textures read from memory, compressed ones included.</source>
        <translation>从内存读取的纹理，包括压缩纹理。</translation>
    </message>
    <message>
        <source>All that the GPU reads from memory. The formula is from a comment in Mesa.</source>
        <translation>GPU 从内存读取的全部数据。公式来自 Mesa 中的一条注释。</translation>
    </message>
    <message>
        <source>All that the GPU writes to memory. The formula is from a comment in Mesa.</source>
        <translation>GPU 写入内存的全部数据。公式来自 Mesa 中的一条注释。</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>每周期指令数</translation>
    </message>
    <message>
        <source>Energy per instruction</source>
        <translation>每条指令的能耗</translation>
    </message>
    <message>
        <source>The CPU packages&apos; energy over all instructions, so idle time makes it dearer.</source>
        <translation>CPU 封装的能耗除以全部指令数，因此空闲时间会使它变高。</translation>
    </message>
    <message>
        <source>Misses per 1000 instructions</source>
        <translation>每千条指令的未命中数</translation>
    </message>
    <message>
        <source>Screen and the rest</source>
        <translation>屏幕及其他</translation>
    </message>
    <message>
        <source>System power less CPU power: the screen, disks, radios, memory and any graphics card.</source>
        <translation>系统功率减去 CPU 功率：屏幕、磁盘、无线模块、内存以及显卡（如有）。</translation>
    </message>
    <message>
        <source>Primitives per draw call</source>
        <translation>每次绘制调用的图元数</translation>
    </message>
    <message>
        <source>All primitives over all draw calls.</source>
        <translation>全部图元数除以全部绘制调用数。</translation>
    </message>
    <message>
        <source>Retiring</source>
        <translation>退休</translation>
    </message>
    <message>
        <source>Slots that did useful work.</source>
        <translation>完成了有效工作的槽位。</translation>
    </message>
    <message>
        <source>Front end</source>
        <translation>前端</translation>
    </message>
    <message>
        <source>Slots for which no instruction had been fetched and decoded.</source>
        <translation>尚无已取出并译码的指令可用的槽位。</translation>
    </message>
    <message>
        <source>Back end</source>
        <translation>后端</translation>
    </message>
    <message>
        <source>Slots that waited for memory or for an execution unit.</source>
        <translation>等待内存或执行单元的槽位。</translation>
    </message>
    <message>
        <source>Bad speculation</source>
        <translation>错误推测</translation>
    </message>
    <message>
        <source>Slots whose work was thrown away, mostly after a wrongly predicted branch.</source>
        <translation>工作被丢弃的槽位，多因分支预测错误。</translation>
    </message>
    <message>
        <source>Sibling thread</source>
        <translation>同核线程</translation>
    </message>
    <message>
        <source>Slots that went to the core&apos;s other thread.</source>
        <translation>分给同一核心另一线程的槽位。</translation>
    </message>
    <message>
        <source>Retiring (2)</source>
        <translation>退休 (2)</translation>
    </message>
    <message>
        <source>Front end (2)</source>
        <translation>前端 (2)</translation>
    </message>
    <message>
        <source>Back end (2)</source>
        <translation>后端 (2)</translation>
    </message>
    <message>
        <source>Bad speculation (2)</source>
        <translation>错误推测 (2)</translation>
    </message>
    <message>
        <source>Retiring (3)</source>
        <translation>退休 (3)</translation>
    </message>
    <message>
        <source>Front end (3)</source>
        <translation>前端 (3)</translation>
    </message>
    <message>
        <source>Back end (3)</source>
        <translation>后端 (3)</translation>
    </message>
    <message>
        <source>Bad speculation (3)</source>
        <translation>错误推测 (3)</translation>
    </message>
</context>
<context>
    <name>Recordings</name>
    <message>
        <source>%1 is still being recorded or read; try again when that has ended.</source>
        <translation>%1 仍在录制或读取中；请在结束后重试。</translation>
    </message>
    <message>
        <source>A name cannot be empty, begin with a dot or hold a slash; choose another.</source>
        <translation>名称不能为空、不能以点开头，也不能含斜杠；请另选一个。</translation>
    </message>
    <message>
        <source>There is a %1 already; choose another name.</source>
        <translation>%1 已存在；请另选一个名称。</translation>
    </message>
    <message>
        <source>Cannot rename %1: %2</source>
        <translation>无法重命名 %1：%2</translation>
    </message>
    <message>
        <source>Cannot move %1 to the trash (%2); delete it with a file manager.</source>
        <translation>无法将 %1 移到回收站（%2）；请用文件管理器删除。</translation>
    </message>
</context>
<context>
    <name>SessionLength</name>
    <message>
        <source>stacks without times</source>
        <translation>不含时间的调用栈</translation>
    </message>
</context>
<context>
    <name>ShortRuns</name>
    <message>
        <source>A run is too short for the sensor of %1; let the command repeat its work for %2 or more.</source>
        <translation>单次运行对 %1 的传感器来说太短；请让命令重复其工作 %2 或更久。</translation>
    </message>
</context>
<context>
    <name>SpanFigures</name>
    <message>
        <source>The meter covers only %1 of %2, so its energy is too low.</source>
        <translation>功率计只覆盖了 %2 的 %1，因此其能量偏低。</translation>
    </message>
    <message>
        <source>%1: %2 fewer joules per unit.</source>
        <translation>%1：每单位焦耳数减少 %2。</translation>
    </message>
    <message>
        <source>%1: %2 fewer joules.</source>
        <translation>%1：焦耳数减少 %2。</translation>
    </message>
    <message>
        <source>%1: %2 fewer joules per call.</source>
        <translation>%1：每次调用焦耳数减少 %2。</translation>
    </message>
    <message>
        <source>%1: %2 less time per unit.</source>
        <translation>%1：每单位时间减少 %2。</translation>
    </message>
    <message>
        <source>%1: %2 less time.</source>
        <translation>%1：时间减少 %2。</translation>
    </message>
    <message>
        <source>%1: %2 less time per call.</source>
        <translation>%1：每次调用时间减少 %2。</translation>
    </message>
    <message>
        <source>%1: %2 more joules per unit.</source>
        <translation>%1：每单位焦耳数增加 %2。</translation>
    </message>
    <message>
        <source>%1: %2 more joules.</source>
        <translation>%1：焦耳数增加 %2。</translation>
    </message>
    <message>
        <source>%1: %2 more joules per call.</source>
        <translation>%1：每次调用焦耳数增加 %2。</translation>
    </message>
    <message>
        <source>%1: %2 more time per unit.</source>
        <translation>%1：每单位时间增加 %2。</translation>
    </message>
    <message>
        <source>%1: %2 more time.</source>
        <translation>%1：时间增加 %2。</translation>
    </message>
    <message>
        <source>%1: %2 more time per call.</source>
        <translation>%1：每次调用时间增加 %2。</translation>
    </message>
    <message>
        <source>Some spans are too short for the meter, so their joules (≈) are mixed with their neighbours&apos;.</source>
        <translation>有些跨度对功率计来说太短，因此其焦耳数（≈）与相邻跨度混在一起。</translation>
    </message>
    <message>
        <source>Only the 1,000 costliest names of spans are compared.</source>
        <translation>只比较开销最大的 1,000 个跨度名称。</translation>
    </message>
</context>
<context>
    <name>SpanInbox</name>
    <message>
        <source>Spans cannot be received here (%1); add --no-spans.</source>
        <translation>此处无法接收跨度（%1）；请加上 --no-spans。</translation>
    </message>
</context>
<context>
    <name>Stream</name>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>Trace</name>
    <message>
        <source>%1 has no spans; check that it is whole. %2</source>
        <translation>%1 没有跨度；请检查文件是否完整。%2</translation>
    </message>
    <message>
        <source>%1 lasts for more than ten years; check that its times are all on one clock.</source>
        <translation>%1 持续超过十年；请检查其时间是否来自同一时钟。</translation>
    </message>
    <message>
        <source>%1 has no stacks; check that it is whole. %2</source>
        <translation>%1 中没有调用栈；请检查文件是否完整。%2</translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Name the machine, such as pi@board.</source>
        <translation>请指定机器，例如 pi@board。</translation>
    </message>
    <message>
        <source>That is not a name. Put options into ~/.ssh/config, or choose Command and write them there.</source>
        <translation>这不是名称。请将选项写入 ~/.ssh/config，或选择“命令”并在那里填写。</translation>
    </message>
    <message>
        <source>Log in once with &quot;ssh %1&quot; in a terminal, and try again. If that asks for a password, run &quot;ssh-copy-id %1&quot; too.</source>
        <translation>请先在终端中用“ssh %1”登录一次，然后重试。如果需要输入密码，请再运行“ssh-copy-id %1”。</translation>
    </message>
</context>
<context>
    <name>Unlock</name>
    <message>
        <source>Cannot unlock: countertop-agent is not beside this program; install Countertop again.</source>
        <translation>无法解锁：本程序所在目录中没有 countertop-agent；请重新安装 Countertop。</translation>
    </message>
    <message>
        <source>Cannot unlock: pkexec is missing; install the package pkexec.</source>
        <translation>无法解锁：缺少 pkexec；请安装软件包 pkexec。</translation>
    </message>
</context>
<context>
    <name>Waiting</name>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Stop Waiting</source>
        <translation>不再等待</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1 cannot be counted. %2</source>
        <translation>无法对 %1 计数。%2</translation>
    </message>
    <message>
        <source>No counter matches &apos;%1&apos;, as there are none here; &apos;countertop list&apos; says why.</source>
        <translation>没有与“%1”匹配的计数器，因为这里没有任何计数器；“countertop list”会说明原因。</translation>
    </message>
    <message>
        <source>No counter matches &apos;%1&apos; (nearest: %2); &apos;countertop list&apos; shows what a machine has, and why it lacks the rest.</source>
        <translation>没有与“%1”匹配的计数器（最接近：%2）；“countertop list”会列出机器有哪些计数器，以及为何缺少其余的。</translation>
    </message>
</context>
<context>
    <name>countertop::AbsentHardwareOption</name>
    <message>
        <source>There is no hardware &apos;%1&apos;; choose from: %2.</source>
        <translation>没有硬件“%1”；可选：%2。</translation>
    </message>
</context>
<context>
    <name>countertop::Afterburner</name>
    <message>
        <source>The log does not say whether “%1” is in watts or in percent; --unit &apos;%1=W&apos; does.</source>
        <translation>日志未说明“%1”的单位是瓦还是百分比；可用 --unit &apos;%1=W&apos; 指明。</translation>
    </message>
    <message>
        <source>It is a log of MSI Afterburner whose lines no longer begin with their type and time; open it as it was written, or delete all but its names and readings.</source>
        <translation>这是 MSI Afterburner 的日志，但各行不再以类型和时间开头；请打开原始文件，或删除名称和读数以外的全部内容。</translation>
    </message>
</context>
<context>
    <name>countertop::AgentCopier</name>
    <message>
        <source>%1 cannot be started; install it, or put its folder on the PATH.</source>
        <translation>无法启动 %1；请安装它，或将其所在文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>Asking the machine what it is…</source>
        <translation>正在查询机器类型…</translation>
    </message>
    <message>
        <source>There is no agent to copy to a machine that calls itself &quot;%1&quot;. Put one there yourself, and choose Command.</source>
        <translation>该机器自报为“%1”，没有适合复制到其上的代理程序。请自行放置一个，然后选择“命令”。</translation>
    </message>
    <message>
        <source>The agent for %1 has not been built; run &quot;scripts/build-agents %1&quot; in Countertop&apos;s source folder.</source>
        <translation>尚未构建用于 %1 的代理程序；请在 Countertop 的源代码文件夹中运行“scripts/build-agents %1”。</translation>
    </message>
    <message>
        <source>Copying the agent for %1…</source>
        <translation>正在复制用于 %1 的代理程序…</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>%1 已结束，状态码为 %2。</translation>
    </message>
    <message>
        <source>%1 failed: %2</source>
        <translation>%1 失败：%2</translation>
    </message>
</context>
<context>
    <name>countertop::ArrangeDialog</name>
    <message>
        <source>Arrange Plots</source>
        <translation>排列图表</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>New &amp;Plot</source>
        <translation>新建图表(&amp;P)</translation>
    </message>
    <message>
        <source>Gives the chosen counter a plot of its own</source>
        <translation>将所选计数器放入单独的图表</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>天蓝色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>Violet</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Colour</source>
        <translation>颜色(&amp;C)</translation>
    </message>
    <message>
        <source>Drag plots and counters, or use Up and Down. Counters of different units, or of very different size, get a lane each within their plot. To add a counter, tick it in the main window first.</source>
        <translation>拖动图表和计数器，或使用“上移”和“下移”。单位不同或数值相差悬殊的计数器在图表中各占一条轨道。要添加计数器，请先在主窗口中勾选它。</translation>
    </message>
    <message>
        <source>%1 (not here)</source>
        <translation>%1（此处没有）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>New plot</source>
        <translation>新图表</translation>
    </message>
</context>
<context>
    <name>countertop::AxisDialog</name>
    <message>
        <source>&amp;Logarithmic</source>
        <translation>对数(&amp;L)</translation>
    </message>
    <message>
        <source>Value Axis</source>
        <translation>数值轴</translation>
    </message>
    <message>
        <source>As the values need</source>
        <translation>随数值而定</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>上限(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>下限(&amp;B)</translation>
    </message>
    <message>
        <source>Give numbers in %1, with the top above the bottom. A logarithmic axis needs both above zero.</source>
        <translation>请以 %1 给出数值，上限须大于下限。对数轴要求两者都大于零。</translation>
    </message>
</context>
<context>
    <name>countertop::BannerStack</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>countertop::Budget</name>
    <message>
        <source>&apos;%1&apos; is no budget; write it as ID=PERCENT, such as power/cpu=5.</source>
        <translation>“%1”不是有效的预算；请写成 ID=PERCENT，例如 power/cpu=5。</translation>
    </message>
    <message>
        <source>The budget on %1 cannot be checked. %2 Measure it in both, or leave the budget out.</source>
        <translation>无法检查 %1 的预算。%2请在两边都测量它，或去掉该预算。</translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time, and its gaps may hide a rise.</source>
        <translation>%1 仅覆盖 %2 的时间，其缺口可能掩盖了上升。</translation>
    </message>
    <message>
        <source>%1 from nothing</source>
        <translation>从零增至 %1</translation>
    </message>
    <message>
        <source>Over budget: %1 changed by %2, and the limit is %3.</source>
        <translation>超出预算：%1 的变化为 %2，限值为 %3。</translation>
    </message>
    <message>
        <source>Within budget: %1 changed by %2, and the limit is %3.</source>
        <translation>未超预算：%1 的变化为 %2，限值为 %3。</translation>
    </message>
    <message>
        <source>%1 can meet no budget. %2 Measure it again, to its end.</source>
        <translation>%1 无法满足任何预算。%2请重新测量，直到结束。</translation>
    </message>
    <message>
        <source>That is no more than noise.</source>
        <translation>这没有超出噪声范围。</translation>
    </message>
    <message>
        <source>Up to %1 could hide in the noise; more runs would narrow that.</source>
        <translation>噪声中最多可能隐藏 %1；增加运行次数可缩小该范围。</translation>
    </message>
    <message>
        <source>Up to %1 could hide in the noise.</source>
        <translation>噪声中最多可能隐藏 %1。</translation>
    </message>
    <message>
        <source>The budget on %1 cannot be checked. %2</source>
        <translation>无法检查 %1 的预算。%2</translation>
    </message>
    <message>
        <source>the total of %1</source>
        <translation>%1 的总量</translation>
    </message>
</context>
<context>
    <name>countertop::Candidate</name>
    <message>
        <source>%1, %2 runs</source>
        <translation>%1，%2 次运行</translation>
    </message>
    <message>
        <source>%1, simulated</source>
        <translation>%1，模拟</translation>
    </message>
</context>
<context>
    <name>countertop::CandidateChoice</name>
    <message>
        <source>%1 holds no command %2; choose from A to %3.</source>
        <translation>%1 中没有命令 %2；请在 A 到 %3 中选择。</translation>
    </message>
    <message>
        <source>%1 holds no finished run of &apos;%2&apos;; measure it again.</source>
        <translation>%1 中没有“%2”已完成的运行；请重新测量。</translation>
    </message>
    <message>
        <source>%1 has no range &apos;%2&apos;; &apos;countertop report&apos; lists those that it has.</source>
        <translation>%1 没有范围“%2”；&apos;countertop report&apos; 会列出已有的范围。</translation>
    </message>
    <message>
        <source>These are more than %1 candidates; choose some with --range or --command, or give fewer files.</source>
        <translation>候选超过 %1 个；请用 --range 或 --command 选择一部分，或减少文件。</translation>
    </message>
    <message>
        <source>A is what the others are compared with; choose another command.</source>
        <translation>A 是其他命令的比较基准；请选择另一条命令。</translation>
    </message>
</context>
<context>
    <name>countertop::Chart</name>
    <message>
        <source>Chart; the arrow keys move a pointer</source>
        <translation>图表；方向键可移动指针</translation>
    </message>
</context>
<context>
    <name>countertop::ChartsWidget</name>
    <message>
        <source>Charts of the table&apos;s figures</source>
        <translation>表中数据的图表</translation>
    </message>
</context>
<context>
    <name>countertop::CheckDialog</name>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Check This Machine</source>
        <translation>检查本机</translation>
    </message>
    <message>
        <source>Can its meters be believed? The check rests, loads one core and then all, and takes %1. Close other programs first, and unplug a laptop.</source>
        <translation>本机的功率计可信吗？检查会先静置，再依次加载一个核心和全部核心，共需 %1。请先关闭其他程序，笔记本电脑请拔下电源。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>再次检查(&amp;A)</translation>
    </message>
</context>
<context>
    <name>countertop::ChildCommand</name>
    <message>
        <source>Cannot run &apos;%1&apos;: there is no such program; check its name and PATH.</source>
        <translation>无法运行“%1”：没有此程序；请检查其名称和 PATH。</translation>
    </message>
    <message>
        <source>Cannot run &apos;%1&apos;: its interpreter %2 is missing; check its first line.</source>
        <translation>无法运行“%1”：缺少其解释器 %2；请检查它的第一行。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2; check that it is a program.</source>
        <translation>无法运行 %1：%2；请确认它是程序。</translation>
    </message>
</context>
<context>
    <name>countertop::ChromeTraceReader</name>
    <message>
        <source>The trace&apos;s counters are left out.</source>
        <translation>跟踪中的计数器已略去。</translation>
    </message>
    <message>
        <source>The trace&apos;s instants are left out, since they are over 1,000.</source>
        <translation>跟踪中的瞬时事件超过 1,000 个，已略去。</translation>
    </message>
    <message>
        <source>%1 has more than 20 million spans; trace a shorter time.</source>
        <translation>%1 的跨度超过两千万个；请缩短跟踪时间。</translation>
    </message>
</context>
<context>
    <name>countertop::CodeCarbon</name>
    <message>
        <source>CodeCarbon estimates what it cannot measure, and its file does not say which is which.</source>
        <translation>CodeCarbon 会估算它无法测量的部分，而其文件并未说明哪些是估算值。</translation>
    </message>
</context>
<context>
    <name>countertop::CommandRunner</name>
    <message>
        <source>idle baseline</source>
        <translation>空闲基线</translation>
    </message>
    <message>
        <source>warm-up %1 of %2</source>
        <translation>预热 %1/%2</translation>
    </message>
    <message>
        <source>run %1 of %2</source>
        <translation>运行 %1/%2</translation>
    </message>
    <message>
        <source>The runs are stopped, since this failed with exit status %1 in %2: %3</source>
        <translation>运行已停止，因为以下命令在“%2”阶段失败，退出状态码为 %1：%3</translation>
    </message>
    <message>
        <source>± %1 so far</source>
        <translation>目前 ± %1</translation>
    </message>
    <message>
        <source>at least %1 left</source>
        <translation>至少还需 %1</translation>
    </message>
    <message>
        <source>about %1 left</source>
        <translation>约剩 %1</translation>
    </message>
    <message>
        <source>%1 samples were lost, and are gaps; try a longer interval.</source>
        <translation>丢失了 %1 个样本，已记为缺口；请尝试更长的间隔。</translation>
    </message>
    <message>
        <source>The widest interval is still ± %1; allow more runs, or quieten the machine.</source>
        <translation>最宽的区间仍为 ± %1；请允许更多次运行，或让机器更空闲。</translation>
    </message>
    <message>
        <source>idle baseline again, since the machine was busy</source>
        <translation>机器繁忙，重新测量空闲基线</translation>
    </message>
    <message>
        <source>The machine was not idle in %1 tries at a baseline: other programs kept %2 busy. Stop them, or leave out --baseline.</source>
        <translation>%1 次测量基线时机器都不空闲：其他程序占用了 %2。请停止它们，或去掉 --baseline。</translation>
    </message>
    <message>
        <source>No stacks are sampled. %1</source>
        <translation>未采样调用栈。%1</translation>
    </message>
</context>
<context>
    <name>countertop::CompactControls</name>
    <message>
        <source>Small View on Top</source>
        <translation>置顶小窗</translation>
    </message>
    <message>
        <source>Tra&amp;y Icon</source>
        <translation>托盘图标(&amp;Y)</translation>
    </message>
    <message>
        <source>Show the &amp;Window</source>
        <translation>显示窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+V</source>
        <translation>Ctrl+Shift+V</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
</context>
<context>
    <name>countertop::ComparePage</name>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>A and B</source>
        <translation>A 与 B</translation>
    </message>
    <message>
        <source>Kinds of comparison</source>
        <translation>比较方式</translation>
    </message>
    <message>
        <source>Right-drag pans · wheel zooms</source>
        <translation>右键拖动平移 · 滚轮缩放</translation>
    </message>
    <message>
        <source>Double-click a row to see it beside the best</source>
        <translation>双击某一行可与最佳者并排查看</translation>
    </message>
</context>
<context>
    <name>countertop::CompareRequest</name>
    <message>
        <source>--command takes the letter that &apos;countertop run&apos; gave a command, such as B.</source>
        <translation>--command 的值是“countertop run”分配给命令的字母，例如 B。</translation>
    </message>
    <message>
        <source>%1 is not a whole recording, so it can meet no budget; record it to its end.</source>
        <translation>%1 不是完整的录制，因此无法满足任何预算；请完整录制到结束。</translation>
    </message>
    <message>
        <source>%1 holds neither the runs of several commands nor several named ranges; give a second session to compare it with.</source>
        <translation>%1 既没有多个命令的运行，也没有多个命名范围；请再给出一个会话用于比较。</translation>
    </message>
    <message>
        <source>A file holds several candidates; say with --command or --range which ones the budget is for.</source>
        <translation>某个文件含有多个候选；请用 --command 或 --range 指明预算针对哪些。</translation>
    </message>
</context>
<context>
    <name>countertop::Comparison</name>
    <message>
        <source>No counter has samples in both %1 and %2; &apos;countertop report&apos; shows what each holds.</source>
        <translation>没有计数器在 %1 和 %2 中都有样本；“countertop report”会显示各自包含的内容。</translation>
    </message>
    <message>
        <source>%1 and %2 have no counter in common. %3 &apos;countertop report&apos; shows what each holds.</source>
        <translation>%1 和 %2 没有共同的计数器。%3“countertop report”会显示各自包含的内容。</translation>
    </message>
    <message>
        <source>%1 has no counter %2.</source>
        <translation>%1 没有计数器 %2。</translation>
    </message>
    <message>
        <source>%1 is in %2 in one and in %3 in the other.</source>
        <translation>%1 的单位在一方是 %2，在另一方是 %3。</translation>
    </message>
    <message>
        <source>%1 is derived in two different ways.</source>
        <translation>%1 在两边的派生方式不同。</translation>
    </message>
    <message>
        <source>%1 has no samples of %2.</source>
        <translation>%1 没有 %2 的样本。</translation>
    </message>
    <message>
        <source>energy (%1)</source>
        <translation>能耗（%1）</translation>
    </message>
    <message>
        <source>time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>%1 takes as much %2 as %3.</source>
        <translation>%1 的%2与 %3 相同。</translation>
    </message>
    <message>
        <source>%1 and %2 differ in %3 by no more than noise: %4 ± %5.</source>
        <translation>%1 与 %2 的%3差异未超出噪声范围：%4 ± %5。</translation>
    </message>
    <message>
        <source>%1 takes %2 less %3 than %4.</source>
        <translation>%1 的%3比 %4 少 %2。</translation>
    </message>
    <message>
        <source>%1 takes %2 more %3 than %4.</source>
        <translation>%1 的%3比 %4 多 %2。</translation>
    </message>
    <message>
        <source>That is more than noise.</source>
        <translation>这超出了噪声范围。</translation>
    </message>
    <message>
        <source>Only repeated runs can tell that from noise.</source>
        <translation>只有重复运行才能将其与噪声区分开。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95 % 置信区间</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>from 0</source>
        <translation>从 0 起</translation>
    </message>
    <message>
        <source>within noise</source>
        <translation>噪声范围内</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>更低</translation>
    </message>
    <message>
        <source>higher</source>
        <translation>更高</translation>
    </message>
    <message>
        <source>Totals per run, or means where there is no total. The verdict is Welch&apos;s test at 5 %.</source>
        <translation>数值为每次运行的总量，无总量时为均值。结论依据显著性水平为 5 % 的 Welch 检验。</translation>
    </message>
    <message>
        <source>Totals, or means where there is no total. With repeats from &apos;countertop run&apos; on both sides, each change is tested against noise.</source>
        <translation>数值为总量，无总量时为均值。若两边都有“countertop run”的重复运行，则会检验每项变化是否超出噪声。</translation>
    </message>
    <message>
        <source>One is a whole session, and the other the mean of runs.</source>
        <translation>一方是整个会话，另一方是多次运行的均值。</translation>
    </message>
    <message>
        <source>In %1, %2</source>
        <translation>在 %1 中，%2</translation>
    </message>
    <message>
        <source>%1 is made of other parts in %2 than in %3.</source>
        <translation>%1 在 %2 和 %3 中的组成部分不同。</translation>
    </message>
    <message>
        <source>%1 was not counted alike. In %2: %3</source>
        <translation>%1 的计数方式不同。在 %2 中：%3</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已略去：%1</translation>
    </message>
    <message>
        <source>%1 counters are left out in all.</source>
        <translation>共略去 %1 个计数器。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次运行</translation>
    </message>
    <message>
        <source>Median run</source>
        <translation>中位数运行</translation>
    </message>
    <message>
        <source>Aligned by: %1</source>
        <translation>对齐依据：%1</translation>
    </message>
    <message>
        <source>Aligned by: %1 in %2, %3 in %4</source>
        <translation>对齐依据：%2 中的“%1”，%4 中的“%3”</translation>
    </message>
    <message>
        <source>Both are the same. To compare two stretches of one session, name each as a range first.</source>
        <translation>两者相同。要比较同一会话中的两段，请先将每段命名为区间。</translation>
    </message>
    <message>
        <source>Their lengths differ by %1, and totals grow with length; the plots give the means.</source>
        <translation>两者时长相差 %1，而总量随时长增长；图表中给出了平均值。</translation>
    </message>
    <message>
        <source>Further figures with gaps: %1. &apos;countertop report&apos; gives each coverage.</source>
        <translation>其他有缺口的数值：%1 个。“countertop report”会给出各自的覆盖率。</translation>
    </message>
    <message>
        <source>%1 lasts %2, and %3 lasts %4.</source>
        <translation>%1 持续 %2，%3 持续 %4。</translation>
    </message>
    <message>
        <source>There is no power to compare. %1</source>
        <translation>没有可比较的功耗。%1</translation>
    </message>
    <message>
        <source>Mean power (%1) goes from %2 to %3: %4. %5</source>
        <translation>平均功耗（%1）从 %2 变为 %3：%4。%5</translation>
    </message>
    <message>
        <source>Only more runs can tell that from noise.</source>
        <translation>只有增加运行次数才能将其与噪声区分开。</translation>
    </message>
    <message>
        <source>%1 counts a command in %2, and the whole machine in %3; measure both with the same --scope.</source>
        <translation>%1 在 %2 中统计的是命令，在 %3 中统计的是整台机器；请用相同的 --scope 测量两者。</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>受干扰</translation>
    </message>
    <message>
        <source>Means, since the lengths differ and totals grow with length.</source>
        <translation>由于时长不同且总量随时长增长，这里给出平均值。</translation>
    </message>
    <message>
        <source>There is no verdict on energy, since other programs were busier during one side.</source>
        <translation>无法对能耗下结论，因为其中一方运行时其他程序更繁忙。</translation>
    </message>
    <message>
        <source>from %1 to %2 (%3)</source>
        <translation>从 %1 变为 %2（%3）</translation>
    </message>
    <message>
        <source>The frame rate goes %1, and its 1% low %2.</source>
        <translation>帧率%1，其 1% Low %2。</translation>
    </message>
    <message>
        <source>A frame&apos;s energy (%1) goes %2.</source>
        <translation>每帧能耗（%1）%2。</translation>
    </message>
    <message>
        <source>Spans that the other side lacks: %1.</source>
        <translation>另一方没有的跨度：%1。</translation>
    </message>
    <message>
        <source>Not both sides have %1.</source>
        <translation>并非双方都有 %1。</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>vanished</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>Verdicts on functions are corrected for their number.</source>
        <translation>对函数的判定已按函数数量校正。</translation>
    </message>
    <message>
        <source>These stacks have no times, so only their counts are compared.</source>
        <translation>这些调用栈没有时间，因此只比较其计数。</translation>
    </message>
    <message>
        <source>Functions are compared only if both sides have sampled stacks, both or neither have times, and they were not made anonymous apart.</source>
        <translation>只有两侧都有调用栈、都有或都没有时间，且不是分别匿名化的，才比较函数。</translation>
    </message>
</context>
<context>
    <name>countertop::ConnectDialog</name>
    <message>
        <source>Linux, through ssh</source>
        <translation>Linux（通过 ssh）</translation>
    </message>
    <message>
        <source>&amp;Machine</source>
        <translation>机器(&amp;M)</translation>
    </message>
    <message>
        <source>user@host</source>
        <translation>user@host</translation>
    </message>
    <message>
        <source>It uses your ~/.ssh/config and keys. The agent is copied to ~/.cache/countertop, and opens no network port.</source>
        <translation>将使用您的 ~/.ssh/config 和密钥。代理程序会复制到 ~/.cache/countertop，且不会打开任何网络端口。</translation>
    </message>
    <message>
        <source>Android, through adb</source>
        <translation>Android（通过 adb）</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>Serial number, if there are several</source>
        <translation>序列号（有多台设备时填写）</translation>
    </message>
    <message>
        <source>Turn on USB debugging first. The agent is copied to /data/local/tmp. Power rails may need &quot;adb root&quot;.</source>
        <translation>请先开启 USB 调试。代理程序会复制到 /data/local/tmp。读取电源轨可能需要“adb root”。</translation>
    </message>
    <message>
        <source>OpenHarmony, through hdc</source>
        <translation>OpenHarmony（通过 hdc）</translation>
    </message>
    <message>
        <source>Connect key, if there are several</source>
        <translation>连接标识符（有多台设备时填写）</translation>
    </message>
    <message>
        <source>hdc carries nothing back to the agent, so it sends the default counters. For others, choose Command and add --counters.</source>
        <translation>hdc 无法向代理程序回传数据，因此代理程序只发送默认计数器。如需其他计数器，请选择“命令”并添加 --counters。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Any shell command that prints the stream: a script of your own, or an agent, as in &quot;ssh pc countertop-agent.exe&quot;.</source>
        <translation>任何能输出数据流的 shell 命令：您自己的脚本或代理程序，例如“ssh pc countertop-agent.exe”。</translation>
    </message>
    <message>
        <source>Copy the right &amp;agent there first</source>
        <translation>先将合适的代理程序复制过去(&amp;A)</translation>
    </message>
    <message>
        <source>Connect to a Machine</source>
        <translation>连接到机器</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Route</source>
        <translation>连接方式(&amp;R)</translation>
    </message>
    <message>
        <source>C&amp;ommand</source>
        <translation>命令(&amp;O)</translation>
    </message>
    <message>
        <source>Enter a command.</source>
        <translation>请输入命令。</translation>
    </message>
    <message>
        <source>OpenHarmony&apos;s SmartPerf, through hdc</source>
        <translation>OpenHarmony 的 SmartPerf（通过 hdc）</translation>
    </message>
    <message>
        <source>It reads the device&apos;s own SP_daemon, which needs developer mode. For one app&apos;s frame rate, choose Command and add -PKG NAME.</source>
        <translation>将读取设备自带的 SP_daemon，需要开启开发者模式。如需某个应用的帧率，请选择“命令”并添加 -PKG NAME。</translation>
    </message>
    <message>
        <source>Earlier connections (Down)</source>
        <translation>以前的连接（下方向键）</translation>
    </message>
</context>
<context>
    <name>countertop::Connection</name>
    <message>
        <source>The shell cannot be started: %1.</source>
        <translation>无法启动 shell：%1。</translation>
    </message>
    <message>
        <source>The agent has stopped answering; check the cable or the network.</source>
        <translation>代理程序已停止响应；请检查线缆或网络。</translation>
    </message>
    <message>
        <source>The command was ended by signal %1</source>
        <translation>命令被信号 %1 终止</translation>
    </message>
    <message>
        <source>The command ended with status %1</source>
        <translation>命令已结束，状态码为 %1</translation>
    </message>
    <message>
        <source>The agent&apos;s stream broke off</source>
        <translation>代理程序的数据流已中断</translation>
    </message>
    <message>
        <source>The command ended without printing a stream, which begins with {&quot;countertop&quot;: 1}</source>
        <translation>命令已结束，但未输出数据流（数据流以 {&quot;countertop&quot;: 1} 开头）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The command has ended without printing any samples. %1</source>
        <translation>命令已结束，但未输出任何样本。%1</translation>
    </message>
</context>
<context>
    <name>countertop::CounterDetails</name>
    <message>
        <source>Rescan</source>
        <translation>重新扫描</translation>
    </message>
    <message>
        <source>Unlock…</source>
        <translation>解锁…</translation>
    </message>
    <message>
        <source>Asks for an administrator&apos;s password, and reads these counters through a small agent that runs as root until the window closes.</source>
        <translation>请求输入管理员密码，并通过一个小型代理程序读取这些计数器；该程序以 root 身份运行，直到窗口关闭。</translation>
    </message>
</context>
<context>
    <name>countertop::CounterOptions</name>
    <message>
        <source>--counters names no counter; give ids such as cpu/load.</source>
        <translation>--counters 未指定计数器；请给出 ID，例如 cpu/load。</translation>
    </message>
    <message>
        <source>--derive defines %1 twice; give one another name.</source>
        <translation>--derive 重复定义了 %1；请为其中一个改名。</translation>
    </message>
    <message>
        <source>None of the counters of the dashboard &apos;%1&apos; is here; &apos;countertop list&apos; shows what a machine has, and why it lacks the rest.</source>
        <translation>仪表板“%1”的计数器在这里都不存在；“countertop list”会列出机器有哪些计数器，以及为何缺少其余的。</translation>
    </message>
    <message>
        <source>--process takes a number, or a name as &apos;ps -e&apos; shows it.</source>
        <translation>--process 需要一个编号，或 &apos;ps -e&apos; 所示的名称。</translation>
    </message>
    <message>
        <source>--cgroup takes a name or a path below /sys/fs/cgroup, as &apos;systemd-cgls&apos; shows them.</source>
        <translation>--cgroup 需要一个名称或 /sys/fs/cgroup 下的路径，如 &apos;systemd-cgls&apos; 所示。</translation>
    </message>
    <message>
        <source>There is no %1. A session has it only if it was recorded with that option, and only Linux machines offer it.</source>
        <translation>没有 %1。只有用该选项录制的会话才有它，且只有 Linux 机器提供。</translation>
    </message>
</context>
<context>
    <name>countertop::CounterPicker</name>
    <message>
        <source>No counter matches.</source>
        <translation>没有匹配的计数器。</translation>
    </message>
    <message>
        <source>Search counters</source>
        <translation>搜索计数器</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Add an Event…</source>
        <translation>添加事件…</translation>
    </message>
    <message>
        <source>Any further event that the processor or the GPU can count, with its masks and modifiers</source>
        <translation>处理器或 GPU 能计数的任何其他事件，及其掩码和修饰符</translation>
    </message>
</context>
<context>
    <name>countertop::CounterTreeModel</name>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 in %2 slots</source>
        <translation>%1 个共用 %2 个槽位</translation>
    </message>
    <message>
        <source>%1 of %2 slots</source>
        <translation>%1/%2 个槽位</translation>
    </message>
    <message>
        <source>The ticked counters do not all fit into the hardware at once. They take turns, and their values are estimates (≈).</source>
        <translation>硬件无法同时容纳所有已勾选的计数器。它们将轮流计数，其数值为估算值（≈）。</translation>
    </message>
    <message>
        <source>The ticked counters all fit into the hardware at once.</source>
        <translation>硬件可同时容纳所有已勾选的计数器。</translation>
    </message>
</context>
<context>
    <name>countertop::CurveLane</name>
    <message>
        <source>No samples in view</source>
        <translation>视图内无样本</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: mean %2, from %3 to %4</source>
        <translation>%1：均值 %2，最小 %3，最大 %4</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>总计 %1</translation>
    </message>
</context>
<context>
    <name>countertop::CutRequest</name>
    <message>
        <source>Saved %1 to %2.</source>
        <translation>已将 %1 的数据保存到 %2。</translation>
    </message>
</context>
<context>
    <name>countertop::DaemonTableParser</name>
    <message>
        <source>Left as a gap, since its cells do not fit the header.</source>
        <translation>其单元格与表头不符，已留作缺口。</translation>
    </message>
    <message>
        <source>Left as a gap, since its startTime or duration is not in milliseconds.</source>
        <translation>其 startTime 或 duration 不是以毫秒为单位，已留作缺口。</translation>
    </message>
    <message>
        <source>A cell is no number in its range, and is a gap.</source>
        <translation>有单元格不是有效范围内的数字，已记为缺口。</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardControls</name>
    <message>
        <source>Dashboard (*.json)</source>
        <translation>仪表板 (*.json)</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Arrange Plots…</source>
        <translation>排列图表(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Derived Counters…</source>
        <translation>派生计数器(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Thresholds…</source>
        <translation>阈值(&amp;T)…</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Sa&amp;ve Dashboard…</source>
        <translation>保存仪表板(&amp;V)…</translation>
    </message>
    <message>
        <source>S&amp;hare as a File…</source>
        <translation>分享为文件(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Open a Dashboard File…</source>
        <translation>打开仪表板文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Dashboard</source>
        <translation>打开仪表板</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>None of the counters of “%1” is here; the list on the left says which sources are unavailable, and why.</source>
        <translation>“%1”的计数器在这里都不存在；左侧列表会说明哪些数据源不可用及其原因。</translation>
    </message>
    <message>
        <source>Left out of “%1”, for lack of their counters: %2.</source>
        <translation>因缺少相应计数器，“%1”中已略去：%2。</translation>
    </message>
    <message>
        <source>Show the Standard</source>
        <translation>显示标准仪表板</translation>
    </message>
    <message>
        <source>Change Dashboard</source>
        <translation>更改仪表板</translation>
    </message>
    <message>
        <source>Save Dashboard</source>
        <translation>保存仪表板</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Replace your dashboard of that name?</source>
        <translation>要替换您的同名仪表板吗？</translation>
    </message>
    <message>
        <source>Saved. It is under Dashboard › Show, and “--dashboard %1” starts with it.</source>
        <translation>已保存。可在“仪表板 › 显示”中找到它，也可用“--dashboard %1”在启动时载入。</translation>
    </message>
    <message>
        <source>Share as a File</source>
        <translation>分享为文件</translation>
    </message>
    <message>
        <source>Saved the dashboard to %1.</source>
        <translation>已将仪表板保存到 %1。</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic Axis</source>
        <translation>对数轴(&amp;G)</translation>
    </message>
    <message>
        <source>Range of the A&amp;xis…</source>
        <translation>坐标轴范围(&amp;X)…</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardDialog</name>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardFields</name>
    <message>
        <source>%1 must be an object in { }; correct the file.</source>
        <translation>%1 必须是用 { } 括起的对象；请更正该文件。</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>seconds, from 0 to a year</source>
        <translation>秒数，范围为 0 到一年</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>布尔值 true 或 false</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>由带引号的文本组成的列表</translation>
    </message>
    <message>
        <source>%1, entry %2 of &quot;%3&quot;,</source>
        <translation>%1 的“%3”的第 %2 项</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>用 { } 括起的对象</translation>
    </message>
    <message>
        <source>an object of texts in quotes</source>
        <translation>由带引号的文本组成的对象</translation>
    </message>
    <message>
        <source>In %1 &quot;%2&quot; must be %3; correct the file.</source>
        <translation>在 %1 中，“%2”必须是%3；请更正该文件。</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>用 [ ] 括起的列表</translation>
    </message>
    <message>
        <source>no longer than %1 entries</source>
        <translation>不超过 %1 项的列表</translation>
    </message>
    <message>
        <source>In %1, the expression of %2 is wrong. %3</source>
        <translation>在 %1 中，%2 的表达式有误。%3</translation>
    </message>
    <message>
        <source>%1 is not a dashboard; one has &quot;countertop_dashboard&quot;: 1.</source>
        <translation>%1 不是仪表板；仪表板应含有 &quot;countertop_dashboard&quot;: 1。</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Countertop; update Countertop to use it.</source>
        <translation>%1 来自较新版本的 Countertop；请更新 Countertop 后再使用。</translation>
    </message>
    <message>
        <source>#rrggbb or one of %1</source>
        <translation>颜色值 #rrggbb 或 %1 之一</translation>
    </message>
    <message>
        <source>below &quot;max&quot;, and both above zero with &quot;log&quot;</source>
        <translation>小于 &quot;max&quot;，且使用 &quot;log&quot; 时两者都大于零</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardReader</name>
    <message>
        <source>Cannot read %1: %2; check the name and its permissions.</source>
        <translation>无法读取 %1：%2；请检查名称及其权限。</translation>
    </message>
    <message>
        <source>%1 is not a dashboard; one has at most 4 MB.</source>
        <translation>%1 不是仪表板；仪表板最大为 4 MB。</translation>
    </message>
    <message>
        <source>%1 is not a dashboard: %2 in line %3 of its JSON; correct the file.</source>
        <translation>%1 不是仪表板：其 JSON 第 %3 行有误（%2）；请更正该文件。</translation>
    </message>
    <message>
        <source>There is no dashboard &apos;%1&apos;; give a file, or one of: %2.</source>
        <translation>没有仪表板“%1”；请指定文件，或以下之一：%2。</translation>
    </message>
</context>
<context>
    <name>countertop::DashboardRequest</name>
    <message>
        <source>There is no display for the window; set DISPLAY, or use &apos;countertop %1&apos;.</source>
        <translation>没有可供窗口使用的显示器；请设置 DISPLAY，或使用“countertop %1”。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a command nor a file; see &apos;countertop --help&apos;.</source>
        <translation>“%1”既不是命令也不是文件；请参阅“countertop --help”。</translation>
    </message>
</context>
<context>
    <name>countertop::DateReader</name>
    <message>
        <source>“%1” does not have the day and the month in the order of the other dates; correct it, or give --date-order dmy or mdy.</source>
        <translation>“%1”的日、月顺序与其他日期不同；请更正，或指定 --date-order dmy 或 mdy。</translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first; give --date-order dmy or mdy.</source>
        <translation>“%1”可能是日在前，也可能是月在前；请指定 --date-order dmy 或 mdy。</translation>
    </message>
    <message>
        <source>“%1” could have the day or the month first. It was read day first, which changes only the log&apos;s date; --date-order dmy or mdy settles it.</source>
        <translation>“%1”可能是日在前，也可能是月在前。已按日在前读取，这只影响日志的日期；可用 --date-order dmy 或 mdy 指明。</translation>
    </message>
</context>
<context>
    <name>countertop::DerivedDialog</name>
    <message>
        <source>Derived Counters</source>
        <translation>派生计数器</translation>
    </message>
    <message>
        <source>Follows from the expression</source>
        <translation>由表达式推导</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Expression</source>
        <translation>表达式(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>Type { to pick a counter; it stands for what its plot shows. There are + - * / ^, min, max, abs and sqrt. Over a range, a ratio is the ratio of the totals.</source>
        <translation>输入 { 可选择计数器，它代表其图表所显示的值。可用 + - * / ^、min、max、abs 和 sqrt。在一个区间上，比值取总量之比。</translation>
    </message>
    <message>
        <source>Another derived counter has that name; choose a different one.</source>
        <translation>已有同名的派生计数器；请换一个名称。</translation>
    </message>
    <message>
        <source>Another derived counter cannot be computed; correct or remove it.</source>
        <translation>另有一个派生计数器无法计算；请更正或移除它。</translation>
    </message>
    <message>
        <source>Its unit is %1. It has no value so far.</source>
        <translation>其单位为 %1。目前还没有值。</translation>
    </message>
    <message>
        <source>Over the session so far: %1</source>
        <translation>会话至今：%1</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
</context>
<context>
    <name>countertop::Ending</name>
    <message>
        <source>Its command failed with exit status %1.</source>
        <translation>其命令失败，退出状态为 %1。</translation>
    </message>
    <message>
        <source>Its command was stopped before the end.</source>
        <translation>其命令在结束前被停止。</translation>
    </message>
    <message>
        <source>It comes from a recording that was not finished.</source>
        <translation>它来自一次未完成的录制。</translation>
    </message>
</context>
<context>
    <name>countertop::EnergyInTable</name>
    <message>
        <source>“%1” could be how long each row&apos;s watts were drawn, or any other time; say which with --kind &apos;%1=length&apos; (or level).</source>
        <translation>“%1”可能是每行功率持续的时长，也可能是其他时间；请用 --kind &apos;%1=length&apos; 指明。</translation>
    </message>
</context>
<context>
    <name>countertop::EntryListDialog</name>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
</context>
<context>
    <name>countertop::EventDialog</name>
    <message>
        <source>%1 is on the timeline.</source>
        <translation>%1 已在时间线上。</translation>
    </message>
    <message>
        <source>Machine to count on</source>
        <translation>要在其上计数的机器</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>在 %1 上</translation>
    </message>
    <message>
        <source>Counter id</source>
        <translation>计数器 ID</translation>
    </message>
    <message>
        <source>The id for --counters. You can also type one, such as a raw code.</source>
        <translation>用于 --counters 的 ID。也可以直接输入，例如原始事件码。</translation>
    </message>
    <message>
        <source>Add to Timeline</source>
        <translation>添加到时间线</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Asking the machine…</source>
        <translation>正在查询机器…</translation>
    </message>
    <message>
        <source>Add an Event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>This machine</source>
        <translation>本机</translation>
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
        <translation>全部</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>countertop::EventList</name>
    <message>
        <source>Search names and descriptions</source>
        <translation>搜索名称和说明</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>%1 of %2 events</source>
        <translation>%1/%2 个事件</translation>
    </message>
</context>
<context>
    <name>countertop::Explain</name>
    <message>
        <source>Nothing keeps these %1 from being counted together.</source>
        <translation>这 %1 个事件可以同时计数，没有冲突。</translation>
    </message>
    <message>
        <source>It cannot be counted here. %1</source>
        <translation>无法在这里对其计数。%1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>%1 of these do not fit into the %2 slots of %3 at once, so they take turns and are estimates.</source>
        <translation>其中 %1 个无法同时放入 %3 的 %2 个槽位，因此轮流计数，结果为估计值。</translation>
    </message>
</context>
<context>
    <name>countertop::ExportDialog</name>
    <message>
        <source>Export Data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>The whole session (%1)</source>
        <translation>整个会话（%1）</translation>
    </message>
    <message>
        <source>The selected range (%1)</source>
        <translation>所选区间（%1）</translation>
    </message>
    <message>
        <source>What is in view (%1)</source>
        <translation>视图内的部分（%1）</translation>
    </message>
    <message>
        <source>Those that are ticked (%1)</source>
        <translation>已勾选的（%1）</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>全部（%1）</translation>
    </message>
    <message>
        <source>Every sample</source>
        <translation>每个样本</translation>
    </message>
    <message>
        <source>One for each %1</source>
        <translation>每 %1 一个</translation>
    </message>
    <message>
        <source>Written so far: %1</source>
        <translation>已写入：%1</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Time</source>
        <translation>时间(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;ounters</source>
        <translation>计数器(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Values</source>
        <translation>数值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>That is a session&apos;s name; choose one that ends in .%1.</source>
        <translation>这是会话的文件名；请选择以 .%1 结尾的名称。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>已导出到 %1。</translation>
    </message>
    <message>
        <source>%1 is the log that this came from; choose another name.</source>
        <translation>%1 是这些数据的来源日志；请另选名称。</translation>
    </message>
    <message>
        <source>A&amp;nonymous: leave out names, paths and serial numbers</source>
        <translation>匿名(&amp;N)：不含名称、路径和序列号</translation>
    </message>
</context>
<context>
    <name>countertop::ExportRequest</name>
    <message>
        <source>--weight is for stacks; leave it out, or use --format folded or pprof.</source>
        <translation>--weight 仅用于调用栈；请去掉它，或使用 --format folded 或 pprof。</translation>
    </message>
    <message>
        <source>This format has no times; leave out --window, and choose a range with --from and --to.</source>
        <translation>此格式没有时间；请去掉 --window，并用 --from 和 --to 选择范围。</translation>
    </message>
</context>
<context>
    <name>countertop::Figure</name>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>%1 has no samples.</source>
        <translation>%1 没有样本。</translation>
    </message>
    <message>
        <source>%1 has samples in only %2 of %3 runs.</source>
        <translation>在 %3 次运行中，%1 只有 %2 次有样本。</translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time, so its total is too low.</source>
        <translation>%1 仅覆盖 %2 的时间，因此其总量偏低。</translation>
    </message>
    <message>
        <source>%1 covers only %2 of the time.</source>
        <translation>%1 仅覆盖 %2 的时间。</translation>
    </message>
    <message>
        <source>%1, as energy</source>
        <translation>%1（能耗）</translation>
    </message>
</context>
<context>
    <name>countertop::FlameDifference</name>
    <message>
        <source>Search functions</source>
        <translation>搜索函数</translation>
    </message>
</context>
<context>
    <name>countertop::FlameGraph</name>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>vanished</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>From %1 to %2: %3</source>
        <translation>从 %1 到 %2：%3</translation>
    </message>
    <message>
        <source>Over all of its calls, that is more than noise.</source>
        <translation>就其全部调用而言，这超出了噪声。</translation>
    </message>
    <message>
        <source>Over all of its calls, that is within noise.</source>
        <translation>就其全部调用而言，这在噪声范围内。</translation>
    </message>
    <message>
        <source>%1, or %2 of all</source>
        <translation>%1，占全部的 %2</translation>
    </message>
    <message>
        <source>In all places: %1 of its own, and %2 with its callees</source>
        <translation>所有位置合计：自身 %1，含被调函数 %2</translation>
    </message>
    <message>
        <source>Widths are the mean of both sides&apos; energy above idle.</source>
        <translation>宽度是两侧高于空闲的能量的平均值。</translation>
    </message>
    <message>
        <source>Widths are the mean of both sides&apos; CPU time or counts.</source>
        <translation>宽度是两侧 CPU 时间或计数的平均值。</translation>
    </message>
    <message>
        <source>Red has grown, blue has shrunk, and grey is the same within noise.</source>
        <translation>红色表示增加，蓝色表示减少，灰色表示在噪声范围内不变。</translation>
    </message>
    <message>
        <source>Calls that are over 150 deep are left out.</source>
        <translation>已省略深度超过 150 的调用。</translation>
    </message>
</context>
<context>
    <name>countertop::FlameView</name>
    <message>
        <source>The arrow keys choose a call. Enter zooms in, Backspace zooms out, and Home shows all.</source>
        <translation>用方向键选择调用。Enter 放大，Backspace 缩小，Home 显示全部。</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>%1 match</source>
        <translation>匹配 %1</translation>
    </message>
    <message>
        <source>Double-click to zoom.</source>
        <translation>双击可放大。</translation>
    </message>
</context>
<context>
    <name>countertop::Formula</name>
    <message>
        <source>&apos;%1&apos; cannot name a derived counter; use up to %2 characters, and none of { } , * ? @ \.</source>
        <translation>“%1”不能用作派生计数器的名称；最多 %2 个字符，且不能包含 { } , * ? @ \。</translation>
    </message>
    <message>
        <source>%1 is a measured counter; give the derived one another name.</source>
        <translation>%1 是实测计数器；请为派生计数器另取名称。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no name; write it like &apos;ipc={perf/instructions}/{perf/cycles}&apos;.</source>
        <translation>“%1”没有名称；请写成 &apos;ipc={perf/instructions}/{perf/cycles}&apos; 的形式。</translation>
    </message>
    <message>
        <source>These need each other: %1 → %2. Define one of them without the other.</source>
        <translation>以下计数器相互依赖：%1 → %2。请让其中一个的定义不依赖另一个。</translation>
    </message>
    <message>
        <source>An exponent cannot be a counter; give a number.</source>
        <translation>指数不能是计数器；请给出数字。</translation>
    </message>
    <message>
        <source>This is in %1 and what precedes it in %2. If that is meant, name the result&apos;s unit.</source>
        <translation>此项的单位是 %1，而前一项的单位是 %2。如果确需如此，请指定结果的单位。</translation>
    </message>
    <message>
        <source>This names no counter; put one in braces, such as {cpu/load}.</source>
        <translation>这里没有引用计数器；请将计数器写在花括号中，例如 {cpu/load}。</translation>
    </message>
    <message>
        <source>With the derived counters that it names, this is too long; simplify it.</source>
        <translation>连同其引用的派生计数器，此表达式过长；请简化。</translation>
    </message>
</context>
<context>
    <name>countertop::FrameReport</name>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Average FPS</source>
        <translation>平均 FPS</translation>
    </message>
    <message>
        <source>1% low</source>
        <translation>1% 低帧</translation>
    </message>
    <message>
        <source>0.1% low</source>
        <translation>0.1% 低帧</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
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
        <translation>p99.9</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>%1 a frame</source>
        <translation>每帧 %1</translation>
    </message>
    <message>
        <source>%1 sampled</source>
        <translation>%1（抽样）</translation>
    </message>
    <message>
        <source>Lows are CapFrameX&apos;s averages of the slowest frames; --json also has MangoHud&apos;s and Afterburner&apos;s.</source>
        <translation>低帧按 CapFrameX 的算法取最慢帧的平均值；--json 还提供 MangoHud 和 Afterburner 算法的结果。</translation>
    </message>
</context>
<context>
    <name>countertop::FunctionFigures</name>
    <message>
        <source>%1 is new.</source>
        <translation>%1 是新增的。</translation>
    </message>
    <message>
        <source>%1 has vanished.</source>
        <translation>%1 已消失。</translation>
    </message>
    <message>
        <source>Runs whose stacks are damaged are left out of the functions&apos; figures.</source>
        <translation>调用栈已损坏的运行不计入函数的数据。</translation>
    </message>
    <message>
        <source>The two sides have different meters, so their functions are compared by time.</source>
        <translation>两侧的功率计不同，因此按时间比较函数。</translation>
    </message>
</context>
<context>
    <name>countertop::FunctionShares</name>
    <message>
        <source>There are no stacks in this session; record it with --stacks.</source>
        <translation>此会话中没有调用栈；请用 --stacks 录制。</translation>
    </message>
    <message>
        <source>No stack was sampled in this range; choose one in which the program was busy.</source>
        <translation>此范围内没有采样到调用栈；请选择程序忙碌的范围。</translation>
    </message>
    <message>
        <source>The CPUs&apos; power was not recorded with these stacks, so they have no joules; weigh them by time.</source>
        <translation>CPU 功率未与这些调用栈一起录制，因此它们没有焦耳数；请按时间加权。</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Self time</source>
        <translation>自身时间</translation>
    </message>
    <message>
        <source>Self count</source>
        <translation>自身计数</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>总时间</translation>
    </message>
    <message>
        <source>Total count</source>
        <translation>总计数</translation>
    </message>
    <message>
        <source>Self energy</source>
        <translation>自身能量</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Other functions</source>
        <translation>其他函数</translation>
    </message>
    <message>
        <source>Other processes and the kernel</source>
        <translation>其他进程和内核</translation>
    </message>
    <message>
        <source>Other processes</source>
        <translation>其他进程</translation>
    </message>
    <message>
        <source>Not explained</source>
        <translation>未归因</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>These are the file&apos;s own counts. It has no times, so they are the same for any range, and have no joules.</source>
        <translation>这些是文件自身的计数。文件没有时间，因此任何范围的计数都相同，也没有焦耳数。</translation>
    </message>
    <message>
        <source>This is a profile of CPU time, since the CPUs&apos; power was not recorded.</source>
        <translation>由于未录制 CPU 功率，这是 CPU 时间的剖析。</translation>
    </message>
    <message>
        <source>This is CPU time.</source>
        <translation>这是 CPU 时间。</translation>
    </message>
    <message>
        <source>%1 less power/gpu</source>
        <translation>%1 减去 power/gpu 后</translation>
    </message>
    <message>
        <source>Energy is the simulated %1 above an idle %2, shared by CPU time in steps of %3.</source>
        <translation>能量是模拟的 %1 高于空闲 %2 的部分，以 %3 为步长按 CPU 时间分摊。</translation>
    </message>
    <message>
        <source>Energy is %1 above an idle %2, shared by CPU time in steps of %3.</source>
        <translation>能量是 %1 高于空闲 %2 的部分，以 %3 为步长按 CPU 时间分摊。</translation>
    </message>
    <message>
        <source>Some samples are damaged, and are left out.</source>
        <translation>部分样本已损坏，已被省略。</translation>
    </message>
    <message>
        <source>No stack was sampled in this range.</source>
        <translation>此范围内没有采样到调用栈。</translation>
    </message>
    <message>
        <source>≥ marks functions during which the meter has gaps; %1 of the time has no joules.</source>
        <translation>≥ 标出运行期间仪表有缺口的函数；%1 的时间没有焦耳数。</translation>
    </message>
    <message>
        <source>%1 of the joules (≈) merely follow CPU time: their functions take turns faster than the meter resolves, or run side by side.</source>
        <translation>%1 的焦耳数（≈）只是随 CPU 时间分摊：这些函数的交替快于仪表的分辨率，或同时运行。</translation>
    </message>
    <message>
        <source>The CPUs were never at rest, so their idle power is a guess; record some quiet seconds too.</source>
        <translation>CPU 从未空闲，因此空闲功率只是估计；请再录制几秒安静的时间。</translation>
    </message>
    <message>
        <source>The machine&apos;s load was not recorded, so these functions also bear what other processes spent.</source>
        <translation>未录制机器的负载，因此这些函数也承担了其他进程的消耗。</translation>
    </message>
    <message>
        <source>%1 of the samples came too fast, and are [lost].</source>
        <translation>%1 的样本来得太快，记为 [lost]。</translation>
    </message>
    <message>
        <source>The kernel or the disk held samples back, so times are too low; check kernel.perf_event_max_sample_rate.</source>
        <translation>内核或磁盘扣下了样本，因此时间偏低；请检查 kernel.perf_event_max_sample_rate。</translation>
    </message>
    <message>
        <source>%1 of the stacks are [truncated]: they are too deep, or pass through code without unwinding tables.</source>
        <translation>%1 的调用栈为 [truncated]：它们太深，或经过了没有回溯表的代码。</translation>
    </message>
    <message>
        <source>%1 of the time is in code without names; install its debug symbols, or do not strip it.</source>
        <translation>%1 的时间位于没有名称的代码中；请安装其调试符号，或不要剥离符号。</translation>
    </message>
    <message>
        <source>Time in the kernel has no samples; &quot;sudo sysctl kernel.perf_event_paranoid=1&quot; allows them.</source>
        <translation>内核中的时间没有样本；“sudo sysctl kernel.perf_event_paranoid=1”可允许采样。</translation>
    </message>
    <message>
        <source>The file does not tell each sample&apos;s time, so that is taken from their spacing.</source>
        <translation>文件未给出每个样本的时长，因此由样本间隔得出。</translation>
    </message>
    <message>
        <source>With only %1 samples, the shares are rough.</source>
        <translation>只有 %1 个样本，占比较为粗略。</translation>
    </message>
    <message>
        <source>≈ marks functions that are too brief for the meter.</source>
        <translation>≈ 标出对仪表而言过于短暂的函数。</translation>
    </message>
    <message>
        <source>Self time [s]</source>
        <translation>自身时间 [s]</translation>
    </message>
    <message>
        <source>Total time [s]</source>
        <translation>总时间 [s]</translation>
    </message>
    <message>
        <source>Self energy [J]</source>
        <translation>自身能量 [J]</translation>
    </message>
    <message>
        <source>Total energy [J]</source>
        <translation>总能量 [J]</translation>
    </message>
    <message>
        <source>Too brief for the meter</source>
        <translation>对仪表而言过于短暂</translation>
    </message>
</context>
<context>
    <name>countertop::FunctionsTab</name>
    <message>
        <source>What the widths are</source>
        <translation>宽度的含义</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Whether callers or the running functions come first</source>
        <translation>先显示调用者还是正在运行的函数</translation>
    </message>
    <message>
        <source>Top down</source>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>Bottom up</source>
        <translation>自底向上</translation>
    </message>
    <message>
        <source>Whose stacks are shown</source>
        <translation>显示哪个线程的调用栈</translation>
    </message>
    <message>
        <source>All threads</source>
        <translation>所有线程</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自身</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Called by</source>
        <translation>调用者</translation>
    </message>
    <message>
        <source>Calls to</source>
        <translation>被调函数</translation>
    </message>
    <message>
        <source>Search functions</source>
        <translation>搜索函数</translation>
    </message>
    <message>
        <source>Width of the flame graph</source>
        <translation>火焰图的宽度</translation>
    </message>
    <message>
        <source>No energy above idle was measured while these functions ran; choose Time.</source>
        <translation>这些函数运行期间未测得高于空闲的能量；请选择“时间”。</translation>
    </message>
</context>
<context>
    <name>countertop::GameFigures</name>
    <message>
        <source>Average FPS</source>
        <translation>平均 FPS</translation>
    </message>
    <message>
        <source>1% low</source>
        <translation>1% 低帧</translation>
    </message>
    <message>
        <source>0.1% low</source>
        <translation>0.1% 低帧</translation>
    </message>
    <message>
        <source>Frame time, p99</source>
        <translation>帧时间，p99</translation>
    </message>
    <message>
        <source>Energy per frame</source>
        <translation>每帧能耗</translation>
    </message>
</context>
<context>
    <name>countertop::GpuCounterWriter</name>
    <message>
        <source>The smartperf format holds SmartPerf&apos;s thirteen GPU counters, and none of them is here; use --format csv.</source>
        <translation>smartperf 格式只包含 SmartPerf 的十三个 GPU 计数器，而这里一个也没有；请使用 --format csv。</translation>
    </message>
    <message>
        <source>Counters that the format has no column for: %1.</source>
        <translation>在该格式中没有对应列的计数器：%1。</translation>
    </message>
    <message>
        <source>The data is simulated, which the format has no place to say.</source>
        <translation>数据是模拟的，但该格式无处注明这一点。</translation>
    </message>
</context>
<context>
    <name>countertop::HeatMapLane</name>
    <message>
        <source>Busiest: %1</source>
        <translation>最忙：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Fastest: %1</source>
        <translation>最快：%1</translation>
    </message>
</context>
<context>
    <name>countertop::HistogramTab</name>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Tick a counter in the list to see its histogram.</source>
        <translation>在列表中勾选计数器以查看其直方图。</translation>
    </message>
    <message>
        <source>This counter has no sample in the range.</source>
        <translation>此计数器在该区间内没有样本。</translation>
    </message>
    <message>
        <source>Mean %1 (dashed)</source>
        <translation>均值 %1（虚线）</translation>
    </message>
    <message>
        <source>Most often %1</source>
        <translation>最常见 %1</translation>
    </message>
    <message>
        <source>Covers %1 of the range</source>
        <translation>覆盖区间的 %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1: %2, %3 of the time</source>
        <translation>%1：%2，占 %3 的时间</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>%1 lies off the axis</source>
        <translation>%1 位于坐标轴之外</translation>
    </message>
</context>
<context>
    <name>countertop::HtmlPage</name>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 与 %2 的比较</translation>
    </message>
    <message>
        <source>Overlaid</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Notes on %1</source>
        <translation>%1 的备注</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is to be a web page; end its name with .html.</source>
        <translation>“%1”将是一个网页；其名称应以 .html 结尾。</translation>
    </message>
    <message>
        <source>Charts of the table&apos;s figures</source>
        <translation>表中数据的图表</translation>
    </message>
    <message>
        <source>Ranking by %1</source>
        <translation>按 %1 排名</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
</context>
<context>
    <name>countertop::HttpServer</name>
    <message>
        <source>libmicrohttpd is missing; install the package libmicrohttpd12.</source>
        <translation>缺少 libmicrohttpd；请安装软件包 libmicrohttpd12。</translation>
    </message>
    <message>
        <source>Cannot listen on %1: %2; choose another address with --listen HOST:PORT.</source>
        <translation>无法在 %1 上监听：%2；请用 --listen HOST:PORT 选择其他地址。</translation>
    </message>
    <message>
        <source>Cannot start the HTTP server; check the limit on open files.</source>
        <translation>无法启动 HTTP 服务器；请检查打开文件数的限制。</translation>
    </message>
</context>
<context>
    <name>countertop::ImportControls</name>
    <message>
        <source>&amp;Merge Logs of One Run…</source>
        <translation>合并同一次运行的日志(&amp;M)…</translation>
    </message>
    <message>
        <source>Fo&amp;llow a Growing Log…</source>
        <translation>跟随增长中的日志(&amp;L)…</translation>
    </message>
    <message>
        <source>Stop Followi&amp;ng</source>
        <translation>停止跟随(&amp;N)</translation>
    </message>
    <message>
        <source>Columns and Time…</source>
        <translation>列和时间…</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>These logs overlap in time, so they share one timeline.</source>
        <translation>这些日志在时间上有重叠，因此共用一条时间线。</translation>
    </message>
    <message>
        <source>Open Each by Itself</source>
        <translation>分别打开</translation>
    </message>
    <message>
        <source>Each log has a tab. If they are of one run, they can share one.</source>
        <translation>每个日志各占一个标签页。如果它们来自同一次运行，可以共用一个。</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>%1 is no other tool&apos;s log, so it cannot be followed; open it instead.</source>
        <translation>%1 不是其他工具的日志，因此无法跟随；请直接打开它。</translation>
    </message>
    <message>
        <source>Following %1: its rows appear here as they are written.</source>
        <translation>正在跟随 %1：新写入的行会随即显示在这里。</translation>
    </message>
    <message>
        <source>Stop Following</source>
        <translation>停止跟随</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>These logs are of different runs, and each has a tab.</source>
        <translation>这些日志来自不同的运行，每个各占一个标签页。</translation>
    </message>
</context>
<context>
    <name>countertop::ImportRequest</name>
    <message>
        <source>Imported %1 to %2.</source>
        <translation>已将 %1 导入到 %2。</translation>
    </message>
    <message>
        <source>--offset %1 needs one of the logs and a time, like --offset &apos;frames.csv=-1.5s&apos;.</source>
        <translation>--offset %1 需要指定其中一个日志和一个时间，例如 --offset &apos;frames.csv=-1.5s&apos;。</translation>
    </message>
</context>
<context>
    <name>countertop::Judge</name>
    <message>
        <source>Nothing measures it here. %1</source>
        <translation>此处没有任何来源能测量它。%1</translation>
    </message>
    <message>
        <source>&apos;countertop list&apos; says why for each source.</source>
        <translation>&apos;countertop list&apos; 会说明各来源的原因。</translation>
    </message>
    <message>
        <source>The machine is simulated, so no load reaches it.</source>
        <translation>这台机器是模拟的，负载对它不起作用。</translation>
    </message>
    <message>
        <source>The CPU load did not rise enough to tell. Run the check on that machine itself, while it is otherwise idle.</source>
        <translation>CPU 负载上升不足，无法判断。请在该机器空闲时直接在其上运行检查。</translation>
    </message>
    <message>
        <source>A battery shows nothing on mains. Unplug the machine, and check again.</source>
        <translation>接通电源时电池没有读数。请拔下电源后再检查。</translation>
    </message>
    <message>
        <source>It gave no figure. %1</source>
        <translation>它没有给出任何数值。%1</translation>
    </message>
    <message>
        <source>It showed %1, but the check loads only the CPUs. Watch it under work of your own.</source>
        <translation>它显示 %1，但检查只给 CPU 加载。请在您自己的负载下观察它。</translation>
    </message>
    <message>
        <source>It stood at %1 under load. %2</source>
        <translation>它在负载下停在 %1。%2</translation>
    </message>
    <message>
        <source>%1 at rest, %2 with one core busy and %3 with all.</source>
        <translation>静置时 %1，单核繁忙时 %2，全部繁忙时 %3。</translation>
    </message>
    <message>
        <source>It has too few samples to tell. Check for longer.</source>
        <translation>样本太少，无法判断。请延长检查时间。</translation>
    </message>
    <message>
        <source>It does not rise with the load: %1 %2</source>
        <translation>它不随负载上升：%1%2</translation>
    </message>
    <message>
        <source>That is too little for busy CPUs, so its unit is in doubt: %1 %2</source>
        <translation>对繁忙的 CPU 来说这太小了，其单位可疑：%1%2</translation>
    </message>
    <message>
        <source>It rises with the load: %1</source>
        <translation>它随负载上升：%1</translation>
    </message>
    <message>
        <source>Do not rely on it, and report it with the folder from &apos;countertop check --capture&apos;.</source>
        <translation>请勿依赖它，并附上 &apos;countertop check --capture&apos; 生成的文件夹报告此问题。</translation>
    </message>
    <message>
        <source>It was seen to change every %1, which is enough for runs of %2 or more.</source>
        <translation>观察到它每 %1 变化一次，足以测量不短于 %2 的运行。</translation>
    </message>
    <message>
        <source>Its parts fit inside it. %1</source>
        <translation>各部分之和未超过整体。%1</translation>
    </message>
    <message>
        <source>Its parts are more than the whole. %1 %2</source>
        <translation>各部分之和超过了整体。%1%2</translation>
    </message>
    <message>
        <source>One of them is wrong, slow, or wired to less than its name says. Check for longer, or against a meter at the wall.</source>
        <translation>其中之一有误、响应慢，或测量范围小于其名称所示。请延长检查时间，或与插座上的功率计对照。</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 对 %2。</translation>
    </message>
    <message>
        <source>It agrees with %1: %2</source>
        <translation>它与 %1 一致：%2</translation>
    </message>
    <message>
        <source>It disagrees with %1: %2 %3</source>
        <translation>它与 %1 不一致：%2%3</translation>
    </message>
    <message>
        <source>The load added %1 to it, and %2 to %3.</source>
        <translation>负载使它增加了 %1，使 %3 增加了 %2。</translation>
    </message>
    <message>
        <source>It rises as the CPUs&apos; power does. %1</source>
        <translation>它与 CPU 功耗同步上升。%1</translation>
    </message>
    <message>
        <source>It does not rise as the CPUs&apos; power does. %1 %2</source>
        <translation>它没有与 CPU 功耗同步上升。%1%2</translation>
    </message>
    <message>
        <source>%1 passed, %2 failed, %3 unknown.</source>
        <translation>%1 项通过，%2 项未通过，%3 项未知。</translation>
    </message>
    <message>
        <source>FAILED</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>It is a mean over %1, too slow to follow this check. Give &apos;countertop check&apos; a --duration of %2 or more.</source>
        <translation>它是 %1 内的平均值，跟不上本次检查。请给 &apos;countertop check&apos; 指定不短于 %2 的 --duration。</translation>
    </message>
    <message>
        <source>Under load it shows %1, against %3 for %2.</source>
        <translation>负载下它显示 %1，而 %2 为 %3。</translation>
    </message>
    <message>
        <source>Do not rely on it, and report it with these findings.</source>
        <translation>请勿依赖它，并连同这些检查结果一起报告。</translation>
    </message>
</context>
<context>
    <name>countertop::LineLogParser</name>
    <message>
        <source>%1 stays below the processors&apos; power, so it is not taken for the whole machine&apos;s.</source>
        <translation>%1 始终低于处理器的功耗，因此不将其视为整机功耗。</translation>
    </message>
    <message>
        <source>A value is no number, and so is a gap.</source>
        <translation>有值不是数字，已记为缺口。</translation>
    </message>
    <message>
        <source>A value without a name was left out.</source>
        <translation>已略去一个没有名称的值。</translation>
    </message>
    <message>
        <source>Home Assistant exports no units, so these are plain numbers, and give no joules. Give theirs like --unit &apos;%1=W&apos;.</source>
        <translation>Home Assistant 不导出单位，因此这些只是普通数字，得不出焦耳。请像 --unit &apos;%1=W&apos; 这样给出单位。</translation>
    </message>
    <message>
        <source>The time goes back; sort the rows with the oldest first.</source>
        <translation>时间出现倒退；请按从旧到新的顺序排列各行。</translation>
    </message>
    <message>
        <source>Only the summary at the end of powerstat says what “Watts” are of, so they feed no headline.</source>
        <translation>只有 powerstat 末尾的摘要才说明“Watts”指的是什么，因此它不计入任何主要指标。</translation>
    </message>
    <message>
        <source>With -h, sadf does not name all its columns; run it without.</source>
        <translation>使用 -h 时 sadf 不会给出所有列名；请去掉该选项再运行。</translation>
    </message>
    <message>
        <source>Skipped, as it has the means since the machine started; give the tool an interval.</source>
        <translation>已跳过，因为它是开机以来的平均值；请为该工具指定间隔。</translation>
    </message>
</context>
<context>
    <name>countertop::LineReader</name>
    <message>
        <source>It is longer than 1 MiB, which no log&apos;s line is; check that this is the right file.</source>
        <translation>该行超过 1 MiB，日志中不会有这么长的行；请确认文件是否正确。</translation>
    </message>
    <message>
        <source>NUL bytes stand in place of text that was lost.</source>
        <translation>丢失的文本被 NUL 字节取代。</translation>
    </message>
</context>
<context>
    <name>countertop::Links</name>
    <message>
        <source>It has printed no stream for a minute; check that it runs, and flushes each line.</source>
        <translation>它已有一分钟未输出数据流；请确认它正在运行，且每行都会刷新缓冲区。</translation>
    </message>
    <message>
        <source>Cannot connect with %1. %2</source>
        <translation>无法连接 %1。%2</translation>
    </message>
</context>
<context>
    <name>countertop::List</name>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No counter can be read.</source>
        <translation>没有可读取的计数器。</translation>
    </message>
    <message>
        <source>* is recorded by default.</source>
        <translation>* 表示默认录制。</translation>
    </message>
    <message>
        <source>%1: unavailable</source>
        <translation>%1：不可用</translation>
    </message>
    <message>
        <source>Only a local Linux machine can list its events; leave out --connect and --demo.</source>
        <translation>只有本地 Linux 机器才能列出其事件；请去掉 --connect 和 --demo。</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>&apos;countertop explain&apos; shows an event&apos;s masks, modifiers and encoding.</source>
        <translation>“countertop explain”可显示事件的掩码、修饰符和编码。</translation>
    </message>
    <message>
        <source>Ready groups for --counters: %1.</source>
        <translation>可用于 --counters 的预设组：%1。</translation>
    </message>
</context>
<context>
    <name>countertop::ListPage</name>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>countertop::ListenAddress</name>
    <message>
        <source>--listen &apos;%1&apos; is no address; write it like 127.0.0.1:9747, or 0.0.0.0:9747 to let other machines in.</source>
        <translation>--listen &apos;%1&apos; 不是有效地址；请写成 127.0.0.1:9747，或写成 0.0.0.0:9747 以允许其他机器访问。</translation>
    </message>
</context>
<context>
    <name>countertop::LiveSession</name>
    <message>
        <source>That machine offers no such counter, or cannot be asked for one.</source>
        <translation>该机器不提供此计数器，或无法向其请求计数器。</translation>
    </message>
</context>
<context>
    <name>countertop::LogBar</name>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Columns and Time…</source>
        <translation>列和时间…</translation>
    </message>
    <message>
        <source>Follow Live</source>
        <translation>实时跟随</translation>
    </message>
    <message>
        <source>The logs of this tab</source>
        <translation>此标签页的日志</translation>
    </message>
    <message>
        <source>Log to adjust</source>
        <translation>要调整的日志</translation>
    </message>
    <message>
        <source>How much later than its clock says this log belongs. The arrow keys move it by 0.1 s</source>
        <translation>此日志应比其时钟所示时间推后多少。方向键每次移动 0.1 s</translation>
    </message>
    <message>
        <source>Show what is added to this log in the Live tab, beside this machine&apos;s counters</source>
        <translation>在“实时”标签页中，将此日志新增的内容与本机计数器一同显示</translation>
    </message>
    <message>
        <source>Merge With…</source>
        <translation>与其他文件合并…</translation>
    </message>
    <message>
        <source>Put other logs or sessions of the same run on this timeline</source>
        <translation>将同一次运行的其他日志或会话放到此时间线上</translation>
    </message>
    <message>
        <source>Save as a Session…</source>
        <translation>另存为会话…</translation>
    </message>
    <message>
        <source>A session</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Merged: %1</source>
        <translation>已合并：%1</translation>
    </message>
    <message>
        <source>%1 log</source>
        <translation>%1 日志</translation>
    </message>
    <message>
        <source>Assumed or skipped: %1</source>
        <translation>假定或跳过：%1</translation>
    </message>
    <message>
        <source>Assumed or Skipped</source>
        <translation>假定或跳过的内容</translation>
    </message>
    <message>
        <source>Save Changes…</source>
        <translation>保存更改…</translation>
    </message>
    <message>
        <source>A log is never changed, so your changes are kept only in a session</source>
        <translation>日志永远不会被修改，因此您的更改只能保存在会话中</translation>
    </message>
</context>
<context>
    <name>countertop::LogBuilder</name>
    <message>
        <source>The log has more than %1 devices; split it.</source>
        <translation>日志中的设备超过 %1 个；请拆分日志。</translation>
    </message>
    <message>
        <source>The log has more than %1 counters; log fewer, or split it.</source>
        <translation>日志中的计数器超过 %1 个；请减少记录的数量，或拆分日志。</translation>
    </message>
    <message>
        <source>A name is longer than %1 bytes; shorten it.</source>
        <translation>有名称超过 %1 字节；请缩短。</translation>
    </message>
    <message>
        <source>Skipped, as the row lasts for no time, or for more than a year.</source>
        <translation>该行的持续时间为零或超过一年，已跳过。</translation>
    </message>
    <message>
        <source>The row before this one is over ten seconds later, and was sorted in; check its time.</source>
        <translation>上一行比此行晚十秒以上，已按时间排入；请检查其时间。</translation>
    </message>
    <message>
        <source>Its time lies more than ten years after the first; correct it, or name the right column with --time-column.</source>
        <translation>其时间比第一行晚十年以上；请更正，或用 --time-column 指定正确的列。</translation>
    </message>
    <message>
        <source>%1 rows have the same time; name the right column with --time-column.</source>
        <translation>有 %1 行的时间相同；请用 --time-column 指定正确的列。</translation>
    </message>
    <message>
        <source>The time keeps going back; sort the rows with the oldest first, or name the right column with --time-column.</source>
        <translation>时间不断倒退；请将各行按从早到晚排序，或用 --time-column 指定正确的列。</translation>
    </message>
    <message>
        <source>The time goes back, so the rows from here on are put after the others, as a further run.</source>
        <translation>时间发生倒退，因此从这里起的行作为另一次运行排在其他行之后。</translation>
    </message>
    <message>
        <source>It does not say how long a row lasts; give the time between rows with --interval.</source>
        <translation>它没有说明每行持续多久；请用 --interval 给出行间时间。</translation>
    </message>
    <message>
        <source>“%1” has negative values, as when a counter wraps; those are gaps.</source>
        <translation>“%1”含有负值（如计数器回绕时）；这些值按缺口处理。</translation>
    </message>
    <message>
        <source>“%1” could be a running total, or each row&apos;s own amount; say which with --kind &apos;%1=total&apos; (or amount).</source>
        <translation>“%1”可能是累计值，也可能是每行自己的量；请用 --kind &apos;%1=total&apos; 指明。</translation>
    </message>
</context>
<context>
    <name>countertop::LogDialog</name>
    <message>
        <source>Level</source>
        <translation>水平值</translation>
    </message>
    <message>
        <source>It held since the row before, like watts or a load.</source>
        <translation>自上一行以来保持的值，如功率或负载。</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>增量</translation>
    </message>
    <message>
        <source>It accrued since the row before, like joules or events.</source>
        <translation>自上一行以来累积的量，如焦耳数或事件数。</translation>
    </message>
    <message>
        <source>Running total</source>
        <translation>累计值</translation>
    </message>
    <message>
        <source>It only rises, like a meter&apos;s reading.</source>
        <translation>只增不减，如电表读数。</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Zero is no. It is drawn as a lane.</source>
        <translation>零表示“否”。绘制为一条轨道。</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>A cap, which is never totalled.</source>
        <translation>上限值，从不计入总量。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>It becomes no counter.</source>
        <translation>不会成为计数器。</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>句点</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Plain count</source>
        <translation>纯计数</translation>
    </message>
    <message>
        <source>&amp;Time column</source>
        <translation>时间列(&amp;T)</translation>
    </message>
    <message>
        <source>Time between &amp;rows</source>
        <translation>行间隔(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Date order</source>
        <translation>日期顺序(&amp;D)</translation>
    </message>
    <message>
        <source>Decimal &amp;mark</source>
        <translation>小数分隔符(&amp;M)</translation>
    </message>
    <message>
        <source>The log&apos;s columns</source>
        <translation>日志的列</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>First values</source>
        <translation>前几个值</translation>
    </message>
    <message>
        <source>&amp;Unit</source>
        <translation>单位(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>类型(&amp;K)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>“%1” is no length of time; write it like 250ms, 10s or 1.5min.</source>
        <translation>“%1”不是有效的时长；请写成 250ms、10s 或 1.5min 的形式。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Select columns to change them.</source>
        <translation>选择要更改的列。</translation>
    </message>
    <message>
        <source>Give the unit if the time is a plain number.</source>
        <translation>如果时间是纯数字，请指定单位。</translation>
    </message>
    <message>
        <source>This table is of no tool that Countertop knows, so its time, units and kinds are guesses. Check them before you open it.</source>
        <translation>此表格并非来自 Countertop 已知的工具，因此其时间、单位和类型均为推测。请在打开前核对。</translation>
    </message>
    <message>
        <source>This is a log of %1.</source>
        <translation>这是 %1 的日志。</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>编码(&amp;E)</translation>
    </message>
    <message>
        <source>Such as 250ms</source>
        <translation>例如 250ms</translation>
    </message>
    <message>
        <source>Row&apos;s length</source>
        <translation>行的时长</translation>
    </message>
    <message>
        <source>How long its row lasts. Between rows there may be gaps.</source>
        <translation>所在行持续多久。行与行之间可以有缺口。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
</context>
<context>
    <name>countertop::LogImport</name>
    <message>
        <source>The import was cancelled; nothing has been written.</source>
        <translation>导入已取消；未写入任何内容。</translation>
    </message>
    <message>
        <source>It has no row with a time and a number; log for longer, or check that it is whole.</source>
        <translation>其中没有同时含时间和数字的行；请延长记录时间，或检查文件是否完整。</translation>
    </message>
    <message>
        <source>--unit and --kind are for other tools&apos; logs; leave them out.</source>
        <translation>--unit 和 --kind 用于其他工具的日志；请去掉它们。</translation>
    </message>
    <message>
        <source>There is no column “%1” for --unit or --kind to change; the nearest is “%2”.</source>
        <translation>没有可供 --unit 或 --kind 修改的列“%1”；最接近的是“%2”。</translation>
    </message>
    <message>
        <source>%1 is not a Countertop session, a stream or a log: up to line %2 it has no header of a known tool, and no table of numbers. Save it as CSV, with a time column, or give its --encoding.</source>
        <translation>%1 不是 Countertop 会话、数据流或日志：直到第 %2 行都没有已知工具的表头，也没有数字表格。请将其保存为带时间列的 CSV，或给出 --encoding。</translation>
    </message>
    <message>
        <source>--volts is for a .ppk2 file; for another, use --derive.</source>
        <translation>--volts 用于 .ppk2 文件；其他文件请用 --derive。</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged; copy it again.</source>
        <translation>%1 不完整或已损坏；请重新复制。</translation>
    </message>
    <message>
        <source>%1 is not a .ppk2 file of version 2; save it again with Nordic&apos;s Power Profiler.</source>
        <translation>%1 不是第 2 版的 .ppk2 文件；请用 Nordic 的 Power Profiler 重新保存。</translation>
    </message>
    <message>
        <source>%1 has no samples, or more than ten billion or ten years of them; save a part of it.</source>
        <translation>%1 没有样本，或样本超过一百亿个或十年；请保存其中一部分。</translation>
    </message>
    <message>
        <source>Samples that were lost are gaps: %1.</source>
        <translation>丢失的样本显示为缺口：%1。</translation>
    </message>
    <message>
        <source>Only the first 20 million pulses are spans.</source>
        <translation>只有前 2000 万个脉冲成为跨度。</translation>
    </message>
</context>
<context>
    <name>countertop::LogNotes</name>
    <message>
        <source>Skipped, as no row of the log.</source>
        <translation>不是日志的数据行，已跳过。</translation>
    </message>
    <message>
        <source>Skipped, as it is cut short.</source>
        <translation>内容被截断，已跳过。</translation>
    </message>
    <message>
        <source>Cannot open %1. Line %2: %3</source>
        <translation>无法打开 %1。第 %2 行：%3</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1（“%2”）</translation>
    </message>
    <message>
        <source>%1 (first “%2”)</source>
        <translation>%1（首个为“%2”）</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Lines %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>Further notes on this log are left out.</source>
        <translation>关于此日志的更多说明已略去。</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
</context>
<context>
    <name>countertop::LogOptions</name>
    <message>
        <source>%1 %2 names no column; write it like --unit &apos;Power=mW&apos; or --kind &apos;Energy=total&apos;.</source>
        <translation>%1 %2 未指定列；请写成 --unit &apos;Power=mW&apos; 或 --kind &apos;Energy=total&apos; 的形式。</translation>
    </message>
    <message>
        <source>--interval %1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.</source>
        <translation>--interval %1 不是有效的时长；请写成 250ms、10s、1.5min 或 2h 的形式。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no unit that Countertop knows; give one such as mW, J, MHz, MiB, B/s, ms, V, °C, % or count.</source>
        <translation>“%1”不是 Countertop 已知的单位；请使用 mW、J、MHz、MiB、B/s、ms、V、°C、% 或 count 等单位。</translation>
    </message>
    <message>
        <source>Importing: %1 %</source>
        <translation>正在导入：%1 %</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no encoding that Countertop knows; give one such as utf-8, utf-16le or windows-1252.</source>
        <translation>“%1”不是 Countertop 认识的编码；请给出 utf-8、utf-16le 或 windows-1252 之类的名称。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no kind of column; choose from level, amount, total, state, limit, length and ignored.</source>
        <translation>“%1”不是列的类型；请从 level、amount、total、state、limit、length 和 ignored 中选择。</translation>
    </message>
    <message>
        <source>--volts %1 is no voltage; write it like 3.3.</source>
        <translation>--volts %1 不是电压；请写成 3.3 这样。</translation>
    </message>
</context>
<context>
    <name>countertop::LogSession</name>
    <message>
        <source>Left out for having no values: %1.</source>
        <translation>因没有值而略去：%1。</translation>
    </message>
    <message>
        <source>Zero throughout, which may mean no sensor, and so part of no headline: %1.</source>
        <translation>始终为零，可能表示没有传感器，因此不计入任何关键指标：%1。</translation>
    </message>
    <message>
        <source>Rows that have the same time were spread evenly over the time since the one before.</source>
        <translation>时间相同的行已均匀分布到自上一个时间点以来的时段内。</translation>
    </message>
    <message>
        <source>The log does not say how long a row lasts; %1 was assumed. Give the true time with --interval.</source>
        <translation>日志未说明每行持续多久；已假定为 %1。请用 --interval 给出实际时长。</translation>
    </message>
    <message>
        <source>The log has no column “%1” for --unit or --kind to change.</source>
        <translation>日志中没有可供 --unit 或 --kind 更改的列“%1”。</translation>
    </message>
    <message>
        <source>The log has times of its own, so --interval was not used.</source>
        <translation>日志自带时间，因此未使用 --interval。</translation>
    </message>
    <message>
        <source>All its rows are of one moment, so it does not say how long they last; give that with --interval.</source>
        <translation>所有行都属于同一时刻，因此无法得知其时长；请用 --interval 给出。</translation>
    </message>
</context>
<context>
    <name>countertop::LogTail</name>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 has been replaced or removed; follow it anew.</source>
        <translation>%1 已被替换或删除；请重新跟随。</translation>
    </message>
</context>
<context>
    <name>countertop::Lookalikes</name>
    <message>
        <source>It has only the totals of perf stat; measure again with -I 100, which prints them over time.</source>
        <translation>它只有 perf stat 的总计；请加上 -I 100 重新测量，以便随时间输出。</translation>
    </message>
    <message>
        <source>It is a list of processes from nvidia-smi pmon, which has no power; log with nvidia-smi --query-gpu=timestamp,index,power.draw,utilization.gpu --format=csv -l 1.</source>
        <translation>这是 nvidia-smi pmon 的进程列表，其中没有功率；请用 nvidia-smi --query-gpu=timestamp,index,power.draw,utilization.gpu --format=csv -l 1 记录。</translation>
    </message>
    <message>
        <source>It is what rocm-smi prints for people; call rocm-smi --showpower --showuse --csv in a loop.</source>
        <translation>这是 rocm-smi 供人阅读的输出；请循环调用 rocm-smi --showpower --showuse --csv。</translation>
    </message>
    <message>
        <source>It is CapFrameX&apos;s JSON; have CapFrameX save its captures as CSV too, which is read.</source>
        <translation>这是 CapFrameX 的 JSON；请让 CapFrameX 同时把记录保存为 CSV，后者可以读取。</translation>
    </message>
</context>
<context>
    <name>countertop::MachineCheck</name>
    <message>
        <source>Resting…</source>
        <translation>正在静置…</translation>
    </message>
    <message>
        <source>Loading one core…</source>
        <translation>正在加载一个核心…</translation>
    </message>
    <message>
        <source>Loading all cores…</source>
        <translation>正在加载全部核心…</translation>
    </message>
</context>
<context>
    <name>countertop::MachineControls</name>
    <message>
        <source>&amp;Connect…</source>
        <translation>连接(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Unlock Root-Only Counters…</source>
        <translation>解锁仅限 root 的计数器(&amp;U)…</translation>
    </message>
    <message>
        <source>Ctrl+N</source>
        <translation>Ctrl+N</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Put a board, a phone or another PC on this timeline (Ctrl+N)</source>
        <translation>将开发板、手机或另一台电脑加入此时间线（Ctrl+N）</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Disconnect</source>
        <translation>断开连接(&amp;D)</translation>
    </message>
    <message>
        <source>Connecting with %1</source>
        <translation>正在连接 %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 is lost, and is a gap until it is back. Reconnecting… %2</source>
        <translation>%1 已失去连接，恢复前记为缺口。正在重新连接… %2</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开连接</translation>
    </message>
    <message>
        <source>The stream of %1 has ended.</source>
        <translation>%1 的数据流已结束。</translation>
    </message>
    <message>
        <source>%1 is lost. %2</source>
        <translation>%1 已失去连接。%2</translation>
    </message>
    <message>
        <source>Cannot connect with %1. %2</source>
        <translation>无法连接 %1。%2</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Waiting for permission to start the agent as root…</source>
        <translation>正在等待以 root 身份启动代理程序的授权…</translation>
    </message>
    <message>
        <source>Unlocked until the window closes. New counters: %1.</source>
        <translation>已解锁，直到窗口关闭。新增计数器：%1。</translation>
    </message>
    <message>
        <source>The unlocked counters are lost. %1</source>
        <translation>已解锁的计数器已失去连接。%1</translation>
    </message>
    <message>
        <source>Cannot unlock. %1</source>
        <translation>无法解锁。%1</translation>
    </message>
    <message>
        <source>Unlocked Counters</source>
        <translation>已解锁的计数器</translation>
    </message>
    <message>
        <source>Add a &amp;Meter…</source>
        <translation>添加功率计(&amp;M)…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘记</translation>
    </message>
    <message>
        <source>Is the meter %1 wired as before?</source>
        <translation>功率计 %1 的接线和之前一样吗？</translation>
    </message>
    <message>
        <source>This meter is not remembered, since its command holds a secret.</source>
        <translation>此功率计的命令含有机密信息，因此不会被记住。</translation>
    </message>
</context>
<context>
    <name>countertop::MachineTraits</name>
    <message>
        <source>on mains</source>
        <translation>外接电源供电</translation>
    </message>
    <message>
        <source>on battery</source>
        <translation>电池供电</translation>
    </message>
    <message>
        <source>a simulated one</source>
        <translation>模拟机器</translation>
    </message>
    <message>
        <source>CPUs: %1</source>
        <translation>CPU 数：%1</translation>
    </message>
    <message>
        <source>The machine differs: %1, then %2.</source>
        <translation>机器不同：先是 %1，后是 %2。</translation>
    </message>
    <message>
        <source>The system differs: %1, then %2.</source>
        <translation>系统不同：先是 %1，后是 %2。</translation>
    </message>
    <message>
        <source>The CPU governor differs: %1, then %2.</source>
        <translation>CPU 调频策略不同：先是 %1，后是 %2。</translation>
    </message>
    <message>
        <source>Mains power differs: %1, then %2.</source>
        <translation>供电方式不同：先是%1，后是%2。</translation>
    </message>
    <message>
        <source>governor %1</source>
        <translation>调频策略 %1</translation>
    </message>
</context>
<context>
    <name>countertop::MainWindow</name>
    <message>
        <source>Sessions</source>
        <translation>会话</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>The rescan found no new counters.</source>
        <translation>重新扫描未发现新的计数器。</translation>
    </message>
    <message>
        <source>New counters found: %1.</source>
        <translation>发现新计数器：%1。</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 矢量图 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Saved the picture to %1.</source>
        <translation>已将图片保存到 %1。</translation>
    </message>
    <message>
        <source>%1, recorded %2</source>
        <translation>%1，录制于 %2</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Re&amp;cent</source>
        <translation>打开最近的文件(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Folder for Recordings…</source>
        <translation>录制文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Export Picture…</source>
        <translation>导出图片(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Close &amp;Tab</source>
        <translation>关闭标签页(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Default Counters</source>
        <translation>默认计数器(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rescan Hardware</source>
        <translation>重新扫描硬件(&amp;R)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>下一个标签页(&amp;X)</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Pre&amp;vious Tab</source>
        <translation>上一个标签页(&amp;V)</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Countertop</source>
        <translation>关于 Countertop(&amp;A)</translation>
    </message>
    <message>
        <source>About Countertop</source>
        <translation>关于 Countertop</translation>
    </message>
    <message>
        <source>Stac&amp;k or Unstack Power</source>
        <translation>堆叠或取消堆叠功耗(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Machines</source>
        <translation>机器(&amp;M)</translation>
    </message>
    <message>
        <source>&apos;countertop report&apos; lists the other faults.</source>
        <translation>“countertop report”会列出其余错误。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Ctrl+Shift+E</source>
        <translation>Ctrl+Shift+E</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>分析(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Dashboard</source>
        <translation>仪表板(&amp;D)</translation>
    </message>
    <message>
        <source>Drag selects a range · right-drag pans · wheel zooms · M marks</source>
        <translation>拖动选择区间 · 右键拖动平移 · 滚轮缩放 · M 添加标记</translation>
    </message>
    <message>
        <source>Comp&amp;are Sessions…</source>
        <translation>比较会话(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Export &amp;Data…</source>
        <translation>导出数据(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+X</source>
        <translation>Ctrl+Shift+X</translation>
    </message>
    <message>
        <source>Export Re&amp;port…</source>
        <translation>导出报告(&amp;P)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation>Ctrl+Shift+R</translation>
    </message>
    <message>
        <source>&amp;Add an Event…</source>
        <translation>添加事件(&amp;A)…</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Saved the report to %1.</source>
        <translation>已将报告保存到 %1。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Still reading this session; some curves and figures are missing until then.</source>
        <translation>仍在读取此会话；在此之前部分曲线和数值会缺失。</translation>
    </message>
    <message>
        <source>Go &amp;to the Plots</source>
        <translation>转到图表(&amp;T)</translation>
    </message>
    <message>
        <source>Note Processes</source>
        <translation>记录进程</translation>
    </message>
    <message>
        <source>The&amp;me</source>
        <translation>主题(&amp;M)</translation>
    </message>
    <message>
        <source>The German and Chinese texts are machine-translated. Where one is in doubt, the English holds.</source>
        <translation>德文和中文文本由机器翻译。如有疑问，以英文为准。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>Mouse and &amp;Keys</source>
        <translation>鼠标和按键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Hardware and Permissions</source>
        <translation>硬件和权限(&amp;H)</translation>
    </message>
    <message>
        <source>Open two sessions, or name two ranges of one, and choose Compare Sessions again.</source>
        <translation>请打开两个会话，或在一个会话中命名两个区间，然后再次选择“比较会话”。</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Countertop %1&lt;/h3&gt;&lt;p&gt;Power, GPU load and CPU events on one timeline.&lt;/p&gt;&lt;p&gt;Free software under the GNU General Public License, version 3 or later. It comes with no warranty.&lt;/p&gt;&lt;p&gt;Built with Qt, QCustomPlot, SQLite, Zstandard, spdlog, CLI11, muparser, Boost.Math, protozero, libmicrohttpd, uchardet and JSON for Modern C++.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Countertop %1&lt;/h3&gt;&lt;p&gt;功耗、GPU 负载和 CPU 事件，尽在一条时间线上。&lt;/p&gt;&lt;p&gt;本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。&lt;/p&gt;&lt;p&gt;使用 Qt、QCustomPlot、SQLite、Zstandard、spdlog、CLI11、muparser、Boost.Math、protozero、libmicrohttpd、uchardet 和 JSON for Modern C++ 构建。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Check This Machine…</source>
        <translation>检查本机(&amp;C)…</translation>
    </message>
    <message>
        <source>not saved</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>Verdict · %1</source>
        <translation>结论 · %1</translation>
    </message>
    <message>
        <source>Save an Anon&amp;ymous Copy…</source>
        <translation>保存匿名副本(&amp;Y)…</translation>
    </message>
    <message>
        <source>This desktop shows no tray. Under GNOME, the extension AppIndicator adds one; the small view needs none.</source>
        <translation>此桌面没有托盘。在 GNOME 下可用 AppIndicator 扩展添加；小窗不需要托盘。</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Copy P&amp;icture</source>
        <translation>复制图片(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+P</source>
        <translation>Ctrl+Shift+P</translation>
    </message>
    <message>
        <source>T&amp;ime Axis</source>
        <translation>时间轴(&amp;I)</translation>
    </message>
    <message>
        <source>Sear&amp;ch</source>
        <translation>搜索(&amp;C)</translation>
    </message>
    <message>
        <source>Show the Time of &amp;Day</source>
        <translation>显示时刻(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>Copied the picture.</source>
        <translation>已复制图片。</translation>
    </message>
</context>
<context>
    <name>countertop::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目录(&amp;C)</translation>
    </message>
    <message>
        <source>The manual is not installed; it belongs in %1.</source>
        <translation>手册未安装；它应位于 %1。</translation>
    </message>
</context>
<context>
    <name>countertop::MarkCall</name>
    <message>
        <source>The marker has no text; give one, as in: countertop mark &apos;cache is warm&apos;</source>
        <translation>标记没有文本；请给出文本，例如：countertop mark &apos;cache is warm&apos;</translation>
    </message>
    <message>
        <source>The text is over 4,000 bytes long; give a shorter one.</source>
        <translation>文本超过 4,000 字节；请缩短。</translation>
    </message>
    <message>
        <source>No recording of this user is running (none listens in %1); start one with &apos;countertop record&apos;, or open the window.</source>
        <translation>此用户没有正在进行的录制（%1 中没有监听者）；请用“countertop record”开始录制，或打开窗口。</translation>
    </message>
    <message>
        <source>The recording does not answer; check that it has not been stopped with Ctrl-Z.</source>
        <translation>录制没有响应；请确认它未被 Ctrl-Z 暂停。</translation>
    </message>
    <message>
        <source>No range is open; begin one with &apos;countertop mark --begin NAME&apos;.</source>
        <translation>没有已开始的区间；请用“countertop mark --begin NAME”开始一个。</translation>
    </message>
    <message>
        <source>No range &apos;%1&apos; is open; begin it with &apos;countertop mark --begin&apos;.</source>
        <translation>没有已开始的区间“%1”；请用“countertop mark --begin”开始它。</translation>
    </message>
    <message>
        <source>The window is not recording, so this is on its live timeline only.</source>
        <translation>窗口未在录制，因此这只会出现在其实时时间线上。</translation>
    </message>
</context>
<context>
    <name>countertop::MarkInbox</name>
    <message>
        <source>&apos;countertop mark&apos; cannot reach this recording; set XDG_RUNTIME_DIR to a folder of your own that has a short path.</source>
        <translation>“countertop mark”无法连接到此录制；请将 XDG_RUNTIME_DIR 设为您自己的、路径较短的文件夹。</translation>
    </message>
</context>
<context>
    <name>countertop::MarkerTableModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation>时间 [s]</translation>
    </message>
    <message>
        <source>Length [s]</source>
        <translation>时长 [s]</translation>
    </message>
    <message>
        <source>Covered [s]</source>
        <translation>覆盖 [s]</translation>
    </message>
    <message>
        <source>Marker or range</source>
        <translation>标记或区间</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2 内）</translation>
    </message>
</context>
<context>
    <name>countertop::MarkersTab</name>
    <message>
        <source>Markers and named ranges</source>
        <translation>标记和命名区间</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Change the &amp;Time</source>
        <translation>更改时间(&amp;T)</translation>
    </message>
    <message>
        <source>Change the &amp;Length</source>
        <translation>更改时长(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>There are none yet. M adds a marker, and N names the selected range.</source>
        <translation>暂无内容。按 M 添加标记，按 N 命名所选区间。</translation>
    </message>
    <message>
        <source>Click goes there · double-click edits · Del deletes · Ctrl+Z undoes</source>
        <translation>单击跳转 · 双击编辑 · Del 删除 · Ctrl+Z 撤销</translation>
    </message>
</context>
<context>
    <name>countertop::MeasureBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>What does a command cost, and which of several costs less? (Ctrl+Shift+M)</source>
        <translation>一条命令的开销是多少？几条命令中哪条更省？(Ctrl+Shift+M)</translation>
    </message>
    <message>
        <source>Progress of the runs</source>
        <translation>运行进度</translation>
    </message>
    <message>
        <source>Measuring: %1</source>
        <translation>正在测量：%1</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>It was cancelled before a run was finished.</source>
        <translation>在任何一次运行完成之前已取消。</translation>
    </message>
    <message>
        <source>Meas&amp;ure a Command…</source>
        <translation>测量命令(&amp;U)…</translation>
    </message>
</context>
<context>
    <name>countertop::MeasureDialog</name>
    <message>
        <source>Measure a Command</source>
        <translation>测量命令</translation>
    </message>
    <message>
        <source>One for each line, such as: make -j{n}</source>
        <translation>每行一条，例如：make -j{n}</translation>
    </message>
    <message>
        <source>Optional, such as: n = 1..8; mode = fast, small</source>
        <translation>可选，例如：n = 1..8; mode = fast, small</translation>
    </message>
    <message>
        <source>Optional and not measured, such as: make clean</source>
        <translation>可选且不计入测量，例如：make clean</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>测量(&amp;M)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Ch&amp;oose…</source>
        <translation>选择(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Commands</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sweep</source>
        <translation>参数扫描(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Before each run</source>
        <translation>每次运行前(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Runs</source>
        <translation>运行次数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Warm-ups</source>
        <translation>预热次数(&amp;W)</translation>
    </message>
    <message>
        <source>%1 commands take turns, for %2 measured runs in all.</source>
        <translation>%1 条命令轮流执行，共测量 %2 次运行。</translation>
    </message>
    <message>
        <source>Several commands take turns, and are then compared.</source>
        <translation>多条命令会轮流执行，然后进行比较。</translation>
    </message>
    <message>
        <source>Leave the machine alone meanwhile.</source>
        <translation>期间请不要使用这台机器。</translation>
    </message>
    <message>
        <source>There is no folder &apos;%1&apos;; choose the one to run in.</source>
        <translation>没有文件夹“%1”；请选择运行所在的文件夹。</translation>
    </message>
    <message>
        <source>Sample s&amp;tacks, to see which functions spend the joules</source>
        <translation>采样调用栈，查看哪些函数消耗能量(&amp;T)</translation>
    </message>
</context>
<context>
    <name>countertop::MeasuredCommand</name>
    <message>
        <source>Cannot start %1: %2. Check the folder to run in, or install Countertop again.</source>
        <translation>无法启动 %1：%2。请检查运行所在的文件夹，或重新安装 Countertop。</translation>
    </message>
    <message>
        <source>Cannot run %1: %2; check that it is a program.</source>
        <translation>无法运行 %1：%2；请确认它是程序。</translation>
    </message>
</context>
<context>
    <name>countertop::MeasuringSetup</name>
    <message>
        <source>%1 is lost, and is a gap from now on. %2</source>
        <translation>%1 已失去连接，此后记为缺口。%2</translation>
    </message>
    <message>
        <source>No perf event is recorded, so all counters are the whole machine&apos;s. %1</source>
        <translation>未录制任何 perf 事件，因此所有计数器都针对整机。%1</translation>
    </message>
    <message>
        <source>The last samples of %1 did not come in time, so it ends with a gap.</source>
        <translation>%1 的最后一些样本未及时到达，因此以缺口结束。</translation>
    </message>
    <message>
        <source>%1 sent no samples during the recording. %2</source>
        <translation>%1 在录制期间未发送任何样本。%2</translation>
    </message>
    <message>
        <source>%1 feeds no headline. If it is the whole machine&apos;s, give it &quot;role&quot;: &quot;input-power&quot;.</source>
        <translation>%1 未计入任何主要指标。如果它测的是整台机器，请为其加上 &quot;role&quot;: &quot;input-power&quot;。</translation>
    </message>
    <message>
        <source>%1 is lost, and is a gap until it is back. %2</source>
        <translation>%1 已断开，恢复之前为缺口。%2</translation>
    </message>
</context>
<context>
    <name>countertop::Merger</name>
    <message>
        <source>The files lie more than ten years apart; check their dates, or give --offset.</source>
        <translation>这些文件的时间相差十年以上；请检查其日期，或指定 --offset。</translation>
    </message>
    <message>
        <source>%1 has no clock, so it ends when its file was last written; --offset moves it.</source>
        <translation>%1 没有时钟时间，因此以文件最后写入的时间为终点；可用 --offset 移动。</translation>
    </message>
    <message>
        <source>%1 has no clock, so it begins together with %2; --offset moves it.</source>
        <translation>%1 没有时钟时间，因此与 %2 同时开始；可用 --offset 移动。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 overlaps no other file. If they are of one run, their clocks differ; --offset moves it.</source>
        <translation>%1 与其他文件都不重叠。如果它们来自同一次运行，则说明时钟不一致；可用 --offset 移动。</translation>
    </message>
    <message>
        <source>%1 adds nothing to %2, which an earlier file gives; its own columns are kept.</source>
        <translation>%1 不计入 %2，后者已由靠前的文件提供；它自己的列仍会保留。</translation>
    </message>
    <message>
        <source>%1 and another file both have frames at one time. If they are different runs, compare them instead.</source>
        <translation>%1 与另一个文件在同一时间都含有帧。如果它们是不同的运行，请改为比较它们。</translation>
    </message>
    <message>
        <source>%1 is taken to have the boot clock of %2, as &quot;perf record -k boottime&quot; gives it; --offset moves it.</source>
        <translation>假定 %1 使用 %2 的启动时钟（如“perf record -k boottime”所给）；--offset 可移动它。</translation>
    </message>
    <message>
        <source>The stacks of %1 are left out, since counts cannot be added to times; open it alone.</source>
        <translation>已省略 %1 的调用栈，因为计数不能与时间相加；请单独打开它。</translation>
    </message>
    <message>
        <source>The stacks of %1 are left out, since they are another machine&apos;s; open it alone.</source>
        <translation>%1 的调用栈属于另一台机器，已略去；请单独打开。</translation>
    </message>
    <message>
        <source>The stacks of %1 are left out where an earlier file has some; open it alone to see them.</source>
        <translation>在先前文件已有调用栈的时段，%1 的调用栈已略去；请单独打开以查看。</translation>
    </message>
</context>
<context>
    <name>countertop::MeterDialog</name>
    <message>
        <source>Add a Meter</source>
        <translation>添加功率计</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Meter</source>
        <translation>功率计(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;ddress</source>
        <translation>地址(&amp;D)</translation>
    </message>
    <message>
        <source>Waiting for a reading…</source>
        <translation>正在等待读数…</translation>
    </message>
    <message>
        <source>Its watts will count for %1. To measure another machine, start Countertop with --connect, which makes that the first.</source>
        <translation>其功耗将计入 %1。若要测量另一台机器，请用 --connect 启动 Countertop，使那台机器成为第一台。</translation>
    </message>
</context>
<context>
    <name>countertop::MeterSpec</name>
    <message>
        <source>Shelly plug</source>
        <translation>Shelly 插座</translation>
    </message>
    <message>
        <source>For a second socket, add ,channel=1. A password comes from ~/.netrc.</source>
        <translation>第二个插孔请加 ,channel=1。密码取自 ~/.netrc。</translation>
    </message>
    <message>
        <source>Tasmota plug</source>
        <translation>Tasmota 插座</translation>
    </message>
    <message>
        <source>Server&apos;s controller (Redfish)</source>
        <translation>服务器管理控制器 (Redfish)</translation>
    </message>
    <message>
        <source>The login comes from ~/.netrc. If it has signed its own certificate, the test tells what to add.</source>
        <translation>登录信息取自 ~/.netrc。若证书是自签名的，测试会提示要添加的内容。</translation>
    </message>
    <message>
        <source>UPS or PDU (NUT)</source>
        <translation>UPS 或 PDU (NUT)</translation>
    </message>
    <message>
        <source>It has to report watts. For one outlet, add ,outlet=1.</source>
        <translation>它必须报告瓦数。单个插口请加 ,outlet=1。</translation>
    </message>
    <message>
        <source>Power Profiler Kit II</source>
        <translation>Power Profiler Kit II</translation>
    </message>
    <message>
        <source>For watts, add ,volts=3.3. Only ,supply makes it power the device. ,d0=radio makes spans of a pin.</source>
        <translation>要得到瓦数请加 ,volts=3.3。只有 ,supply 才会给设备供电。,d0=radio 把引脚脉冲变为跨度。</translation>
    </message>
    <message>
        <source>ODROID SmartPower 3</source>
        <translation>ODROID SmartPower 3</translation>
    </message>
    <message>
        <source>Turn its logging on first. For one output alone, add ,channel=0.</source>
        <translation>请先开启它的日志输出。只用一路输出请加 ,channel=0。</translation>
    </message>
    <message>
        <source>Bench supply (SCPI)</source>
        <translation>台式电源 (SCPI)</translation>
    </message>
    <message>
        <source>It is only asked for voltage and current. For one of several outputs, add ,channel=1.</source>
        <translation>只向它查询电压和电流。多路输出中的一路请加 ,channel=1。</translation>
    </message>
    <message>
        <source>Any meter of sigrok-cli</source>
        <translation>sigrok-cli 支持的任何仪表</translation>
    </message>
    <message>
        <source>Give what sigrok-cli takes after -d. For watts from a current alone, add ,volts=5.</source>
        <translation>请填写 sigrok-cli 的 -d 之后的内容。仅由电流得到瓦数请加 ,volts=5。</translation>
    </message>
    <message>
        <source>Serial console, as marks</source>
        <translation>串口控制台，作为标记</translation>
    </message>
    <message>
        <source>Each line becomes a mark. For another speed than 115200, add ,baud=9600.</source>
        <translation>每一行成为一个标记。速率不是 115200 时请加 ,baud=9600。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>Any shell command that prints the stream.</source>
        <translation>任何输出数据流的 shell 命令。</translation>
    </message>
    <message>
        <source>That is no meter; write it like shelly:HOST or script:CMD. The kinds are: %1.</source>
        <translation>这不是功率计；请写成 shelly:HOST 或 script:CMD。可用类型：%1。</translation>
    </message>
    <message>
        <source>The kit works from 0.8 to 5 V; give the device&apos;s voltage, such as volts=1.8.</source>
        <translation>该套件的工作范围是 0.8 至 5 V；请给出设备电压，例如 volts=1.8。</translation>
    </message>
    <message>
        <source>Only https has a certificate to pin; change the address, or leave the pin out.</source>
        <translation>只有 https 才有可固定的证书；请更改地址或去掉 pin。</translation>
    </message>
    <message>
        <source>A login does not belong in a meter&apos;s address, where others can see it; put it into ~/.netrc.</source>
        <translation>登录信息不应写在别人可见的地址里；请放入 ~/.netrc。</translation>
    </message>
    <message>
        <source>That is no address of this meter; write it like %1:%2.</source>
        <translation>这不是该功率计的地址；请写成 %1:%2。</translation>
    </message>
    <message>
        <source>%1 takes only these options, each once: %2.</source>
        <translation>%1 只接受这些选项，每个一次：%2。</translation>
    </message>
    <message>
        <source>Write that option like %1.</source>
        <translation>请把该选项写成 %1。</translation>
    </message>
    <message>
        <source>LibreHardwareMonitor</source>
        <translation>LibreHardwareMonitor</translation>
    </message>
    <message>
        <source>Run its web server first. By default, anyone on the network can set fans through that.</source>
        <translation>请先启动它的 Web 服务器。默认情况下，网络上的任何人都能通过它调节风扇。</translation>
    </message>
    <message>
        <source>%1 takes no options.</source>
        <translation>%1 不接受任何选项。</translation>
    </message>
</context>
<context>
    <name>countertop::MeterTrial</name>
    <message>
        <source>It has ended without a reading.</source>
        <translation>它已结束，没有读数。</translation>
    </message>
    <message>
        <source>It has given no reading in half a minute.</source>
        <translation>半分钟内没有读数。</translation>
    </message>
    <message>
        <source>It reads %1.</source>
        <translation>读数为 %1。</translation>
    </message>
    <message>
        <source>It is connected.</source>
        <translation>已连接。</translation>
    </message>
</context>
<context>
    <name>countertop::Navigation</name>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录制</translation>
    </message>
</context>
<context>
    <name>countertop::NinjaReader</name>
    <message>
        <source>%1 has version %2, and only 5 to 7 are read; build with Ninja 1.9 to 1.13.</source>
        <translation>%1 的版本是 %2，而只能读取 5 到 7；请使用 Ninja 1.9 到 1.13 构建。</translation>
    </message>
    <message>
        <source>%1 has more than 20 million steps; shorten it with &apos;ninja -t recompact&apos;.</source>
        <translation>%1 的步骤超过两千万个；请用 &apos;ninja -t recompact&apos; 缩短。</translation>
    </message>
    <message>
        <source>The log&apos;s other builds are left out. Open it with a recording to get those of that time.</source>
        <translation>日志中的其他构建已略去。与录制一起打开可得到那段时间的构建。</translation>
    </message>
</context>
<context>
    <name>countertop::NotesTab</name>
    <message>
        <source>Notes on this session</source>
        <translation>此会话的备注</translation>
    </message>
    <message>
        <source>What was measured, on which build, and why? Notes stay with the session.</source>
        <translation>测量了什么？用的是哪个构建版本？目的是什么？备注会随会话一起保存。</translation>
    </message>
</context>
<context>
    <name>countertop::NvidiaQuery</name>
    <message>
        <source>Without an index or exact times, rows of like GPUs cannot be told apart; add index to --query-gpu if the machine has several.</source>
        <translation>没有索引或精确时间，就无法区分同型号 GPU 的行；如果机器有多个 GPU，请在 --query-gpu 中添加 index。</translation>
    </message>
    <message>
        <source>The log has no index, so its rows were taken for those of %1 GPUs in turn.</source>
        <translation>日志没有索引，因此将各行视为依次属于 %1 个 GPU。</translation>
    </message>
</context>
<context>
    <name>countertop::OtherLoad</name>
    <message>
        <source>CPU time of other programs</source>
        <translation>其他程序的 CPU 时间</translation>
    </message>
    <message>
        <source>%1 CPUs</source>
        <translation>%1 个 CPU</translation>
    </message>
    <message>
        <source>%1 CPUs (above all %2)</source>
        <translation>%1 个 CPU（主要是 %2）</translation>
    </message>
    <message>
        <source>Other programs kept %1 busy during %2, and %3 during %4, so the machine&apos;s counters get no verdict. Stop them and measure again, or give all commands to one &apos;countertop run&apos;.</source>
        <translation>其他程序在 %2 期间占用了 %1，在 %4 期间占用了 %3，因此不对整机计数器下结论。请停止它们后重新测量，或把所有命令交给同一次 &apos;countertop run&apos;。</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>Peak memory</source>
        <translation>内存峰值</translation>
    </message>
</context>
<context>
    <name>countertop::OutputOptions</name>
    <message>
        <source>%1 is the session that is being read; choose another name for the output.</source>
        <translation>%1 是正在读取的会话；请为输出换一个名称。</translation>
    </message>
</context>
<context>
    <name>countertop::OverviewStrip</name>
    <message>
        <source>Overview of the whole session</source>
        <translation>整个会话的概览</translation>
    </message>
    <message>
        <source>In view: %1 from %2, of %3</source>
        <translation>可见范围：从 %2 起的 %1，共 %3</translation>
    </message>
</context>
<context>
    <name>countertop::OwnCostLabel</name>
    <message>
        <source>Countertop&apos;s own CPU time in the last two seconds, without that of its agents and of the display server. A minimised window costs far less.</source>
        <translation>Countertop 自身在最近两秒内的 CPU 时间，不含其代理和显示服务器。窗口最小化后开销小得多。</translation>
    </message>
    <message>
        <source>A missed tick makes a sample longer, and totals stay right. Lost samples are gaps.</source>
        <translation>错过一次采样只会使样本变长，总量仍然正确。丢失的样本显示为缺口。</translation>
    </message>
    <message>
        <source>Countertop uses %1 of a core</source>
        <translation>Countertop 占用单核的 %1</translation>
    </message>
    <message>
        <source>Missed ticks: %1</source>
        <translation>错过的采样周期：%1</translation>
    </message>
    <message>
        <source>Lost samples: %1</source>
        <translation>丢失的样本：%1</translation>
    </message>
</context>
<context>
    <name>countertop::PairView</name>
    <message>
        <source>Width of the table</source>
        <translation>表格宽度</translation>
    </message>
    <message>
        <source>&amp;A</source>
        <translation>&amp;A</translation>
    </message>
    <message>
        <source>Session A</source>
        <translation>会话 A</translation>
    </message>
    <message>
        <source>&amp;B</source>
        <translation>&amp;B</translation>
    </message>
    <message>
        <source>Session B</source>
        <translation>会话 B</translation>
    </message>
    <message>
        <source>S&amp;wap</source>
        <translation>交换(&amp;W)</translation>
    </message>
    <message>
        <source>Cop&amp;y as Markdown</source>
        <translation>复制为 Markdown(&amp;Y)</translation>
    </message>
    <message>
        <source>A&amp;lign A&apos;s</source>
        <translation>对齐(&amp;L)：A 的</translation>
    </message>
    <message>
        <source>Where A is aligned</source>
        <translation>A 的对齐位置</translation>
    </message>
    <message>
        <source>with B&apos;s</source>
        <translation>与 B 的</translation>
    </message>
    <message>
        <source>Where B is aligned</source>
        <translation>B 的对齐位置</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>There is no comparison to report; choose two sessions that have a counter in common.</source>
        <translation>没有可生成报告的比较；请选择两个有共同计数器的会话。</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Kinds of picture</source>
        <translation>图的种类</translation>
    </message>
</context>
<context>
    <name>countertop::PendingFile</name>
    <message>
        <source>The output&apos;s name is empty; give a file name.</source>
        <translation>输出名称为空；请给出文件名。</translation>
    </message>
    <message>
        <source>Cannot write %1: its folder does not exist; create it, or choose another.</source>
        <translation>无法写入 %1：其文件夹不存在；请创建它，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder or a device; give a file name.</source>
        <translation>无法写入 %1：它是文件夹或设备；请给出文件名。</translation>
    </message>
    <message>
        <source>%1 already exists; choose another name, or add --force to replace it.</source>
        <translation>%1 已存在；请换一个名称，或添加 --force 以替换它。</translation>
    </message>
    <message>
        <source>Cannot replace %1: it is read-only; choose another name.</source>
        <translation>无法替换 %1：它是只读的；请换一个名称。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2; choose another place.</source>
        <translation>无法写入 %1：%2；请选择其他位置。</translation>
    </message>
    <message>
        <source>%1 is being recorded to, or is open in a window; choose another name.</source>
        <translation>%1 正用于录制，或已在窗口中打开；请换一个名称。</translation>
    </message>
</context>
<context>
    <name>countertop::PerfScriptReader</name>
    <message>
        <source>%1 has samples of %2, which tell nothing of time; record with &quot;perf record -g -e cpu-clock&quot;.</source>
        <translation>%1 中是 %2 的样本，无法反映时间；请用“perf record -g -e cpu-clock”录制。</translation>
    </message>
    <message>
        <source>Only %1 is read; these are left out: %2.</source>
        <translation>只读取 %1；已省略：%2。</translation>
    </message>
    <message>
        <source>Samples of idle CPUs, which are left out: %1.</source>
        <translation>已省略的空闲 CPU 样本：%1。</translation>
    </message>
    <message>
        <source>No thread of %1 is busy for long enough to tell its samples&apos; time; record with -e cpu-clock.</source>
        <translation>%1 中没有线程忙碌得足够久，无法确定样本时长；请用 -e cpu-clock 录制。</translation>
    </message>
</context>
<context>
    <name>countertop::PerfStatParser</name>
    <message>
        <source>The ratios that perf works out itself were left out; --derive computes them.</source>
        <translation>已略去 perf 自行算出的比值；可用 --derive 计算。</translation>
    </message>
    <message>
        <source>The unit “%1” is unknown, and was taken for a count; name another with --unit.</source>
        <translation>单位“%1”未知，已视为计数；可用 --unit 另行指定。</translation>
    </message>
</context>
<context>
    <name>countertop::Phrase</name>
    <message>
        <source>System power</source>
        <translation>系统功耗</translation>
    </message>
    <message>
        <source>What the whole machine draws. Measured by %1.</source>
        <translation>整机的功耗。由 %1 测得。</translation>
    </message>
    <message>
        <source>CPU power</source>
        <translation>CPU 功耗</translation>
    </message>
    <message>
        <source>What the processors draw, an integrated GPU included. Made of %1.</source>
        <translation>处理器的功耗，包括集成 GPU。由 %1 构成。</translation>
    </message>
    <message>
        <source>GPU power</source>
        <translation>GPU 功耗</translation>
    </message>
    <message>
        <source>Memory power</source>
        <translation>内存功耗</translation>
    </message>
    <message>
        <source>What main memory draws. Made of %1.</source>
        <translation>主内存的功耗。由 %1 构成。</translation>
    </message>
    <message>
        <source>GPU load</source>
        <translation>GPU 负载</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>CPU load</source>
        <translation>CPU 负载</translation>
    </message>
    <message>
        <source>The share of time that the online CPUs were busy; 100 % is all of them.</source>
        <translation>在线 CPU 处于忙碌状态的时间占比；100 % 表示全部满载。</translation>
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
        <translation>逻辑 CPU %1 处于忙碌状态的时间占比。</translation>
    </message>
    <message>
        <source>CPU cores</source>
        <translation>CPU 核心</translation>
    </message>
    <message>
        <source>Meters</source>
        <translation>电能计</translation>
    </message>
    <message>
        <source>CPU events</source>
        <translation>CPU 事件</translation>
    </message>
    <message>
        <source>Simulated machine</source>
        <translation>模拟机器</translation>
    </message>
    <message>
        <source>Simulated: this figure is made up, and no hardware is read.</source>
        <translation>模拟：此数值为虚构，未读取任何硬件。</translation>
    </message>
    <message>
        <source>Wall socket</source>
        <translation>墙上插座</translation>
    </message>
    <message>
        <source>CPU package</source>
        <translation>CPU 封装</translation>
    </message>
    <message>
        <source>Graphics board</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>Memory modules</source>
        <translation>内存条</translation>
    </message>
    <message>
        <source>Graphics engine</source>
        <translation>图形引擎</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>周期数</translation>
    </message>
    <message>
        <source>Cache misses</source>
        <translation>缓存未命中</translation>
    </message>
    <message>
        <source>Context switches</source>
        <translation>上下文切换</translation>
    </message>
    <message>
        <source>Page faults</source>
        <translation>缺页</translation>
    </message>
    <message>
        <source>Memory used</source>
        <translation>已用内存</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>This machine shows no GPU.</source>
        <translation>未在此机器上发现 GPU。</translation>
    </message>
    <message>
        <source>If it has one, check that its driver is loaded and that /sys/class/drm lists a card.</source>
        <translation>如果确有 GPU，请确认其驱动已加载，且 /sys/class/drm 中列有显卡。</translation>
    </message>
    <message>
        <source>%1 does not hold the figures that Linux puts there.</source>
        <translation>%1 中没有 Linux 应写入的数据。</translation>
    </message>
    <message>
        <source>Check that it is the kernel&apos;s own file, or a whole copy of it.</source>
        <translation>请确认它是内核自己的文件，或是其完整副本。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>Give your user read access to it.</source>
        <translation>请为您的用户授予其读取权限。</translation>
    </message>
    <message>
        <source>Check that /proc and /sys are mounted, or that the folder given to --sysroot has it.</source>
        <translation>请确认 /proc 和 /sys 已挂载，或 --sysroot 指定的文件夹中有此文件。</translation>
    </message>
    <message>
        <source>Software events</source>
        <translation>软件事件</translation>
    </message>
    <message>
        <source>Hardware events</source>
        <translation>硬件事件</translation>
    </message>
    <message>
        <source>Perf events come from the running kernel, not from a folder.</source>
        <translation>perf 事件来自正在运行的内核，而不是文件夹。</translation>
    </message>
    <message>
        <source>Leave out --sysroot to count this machine&apos;s events.</source>
        <translation>要对本机的事件计数，请去掉 --sysroot。</translation>
    </message>
    <message>
        <source>Perf events are closed to this user: kernel.perf_event_paranoid is %1.</source>
        <translation>此用户无权使用 perf 事件：kernel.perf_event_paranoid 为 %1。</translation>
    </message>
    <message>
        <source>Run &quot;sudo sysctl kernel.perf_event_paranoid=0&quot;. It lasts until the next boot, and lets every local user count the whole machine&apos;s events.</source>
        <translation>请运行“sudo sysctl kernel.perf_event_paranoid=0”。该设置在下次启动前有效，并允许所有本地用户对整机的事件计数。</translation>
    </message>
    <message>
        <source>A security policy forbids perf events here.</source>
        <translation>安全策略禁止在这里使用 perf 事件。</translation>
    </message>
    <message>
        <source>In a container, add the capability CAP_PERFMON and allow perf_event_open.</source>
        <translation>在容器中，请添加 CAP_PERFMON 能力并允许 perf_event_open。</translation>
    </message>
    <message>
        <source>The kernel shows no hardware event counters.</source>
        <translation>内核未提供硬件事件计数器。</translation>
    </message>
    <message>
        <source>In a virtual machine, turn on its virtual PMU. Software events work without one.</source>
        <translation>在虚拟机中，请开启其虚拟 PMU。软件事件不需要它。</translation>
    </message>
    <message>
        <source>Perf events cannot be opened: %1.</source>
        <translation>无法打开 perf 事件：%1。</translation>
    </message>
    <message>
        <source>They need a kernel with CONFIG_PERF_EVENTS, and /proc mounted.</source>
        <translation>需要启用了 CONFIG_PERF_EVENTS 的内核，且已挂载 /proc。</translation>
    </message>
    <message>
        <source>Accesses to memory that the kernel first had to map.</source>
        <translation>需要内核先建立映射的内存访问。</translation>
    </message>
    <message>
        <source>Minor page faults</source>
        <translation>次缺页</translation>
    </message>
    <message>
        <source>Page faults that needed no disk.</source>
        <translation>无需访问磁盘的缺页。</translation>
    </message>
    <message>
        <source>Major page faults</source>
        <translation>主缺页</translation>
    </message>
    <message>
        <source>Page faults that had to wait for a disk.</source>
        <translation>需要等待磁盘的缺页。</translation>
    </message>
    <message>
        <source>CPU migrations</source>
        <translation>CPU 迁移</translation>
    </message>
    <message>
        <source>Moves of a task to another CPU.</source>
        <translation>任务迁移到另一个 CPU 的次数。</translation>
    </message>
    <message>
        <source>Alignment faults</source>
        <translation>对齐异常</translation>
    </message>
    <message>
        <source>Unaligned accesses that the kernel had to fix; x86 has none.</source>
        <translation>需要内核修正的非对齐访问；x86 上不存在。</translation>
    </message>
    <message>
        <source>Emulation faults</source>
        <translation>仿真异常</translation>
    </message>
    <message>
        <source>Instructions that the kernel had to emulate.</source>
        <translation>需要内核仿真的指令。</translation>
    </message>
    <message>
        <source>Reference cycles</source>
        <translation>参考周期数</translation>
    </message>
    <message>
        <source>Cycles at a fixed rate, whatever the clock speed.</source>
        <translation>按固定速率计的周期数，与时钟频率无关。</translation>
    </message>
    <message>
        <source>Bus cycles</source>
        <translation>总线周期数</translation>
    </message>
    <message>
        <source>Cycles of the bus clock.</source>
        <translation>总线时钟的周期数。</translation>
    </message>
    <message>
        <source>Cache references</source>
        <translation>缓存访问</translation>
    </message>
    <message>
        <source>Accesses to a cache, on most CPUs the last level.</source>
        <translation>对缓存的访问，在多数 CPU 上指末级缓存。</translation>
    </message>
    <message>
        <source>Cache references that missed.</source>
        <translation>未命中的缓存访问。</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Branch instructions retired.</source>
        <translation>已退役的分支指令。</translation>
    </message>
    <message>
        <source>Branch misses</source>
        <translation>分支预测失败</translation>
    </message>
    <message>
        <source>Branches that were mispredicted.</source>
        <translation>预测错误的分支。</translation>
    </message>
    <message>
        <source>Front-end stalls</source>
        <translation>前端停顿</translation>
    </message>
    <message>
        <source>Cycles in which no instruction was issued.</source>
        <translation>没有发射任何指令的周期。</translation>
    </message>
    <message>
        <source>Back-end stalls</source>
        <translation>后端停顿</translation>
    </message>
    <message>
        <source>Cycles in which no instruction was retired.</source>
        <translation>没有任何指令退役的周期。</translation>
    </message>
    <message>
        <source>Disks</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Disk read</source>
        <translation>磁盘读取</translation>
    </message>
    <message>
        <source>Bytes read from all physical disks.</source>
        <translation>从所有物理磁盘读取的字节数。</translation>
    </message>
    <message>
        <source>Disk write</source>
        <translation>磁盘写入</translation>
    </message>
    <message>
        <source>Bytes written to all physical disks.</source>
        <translation>向所有物理磁盘写入的字节数。</translation>
    </message>
    <message>
        <source>%1 read</source>
        <translation>%1 读取</translation>
    </message>
    <message>
        <source>Bytes read from %1.</source>
        <translation>从 %1 读取的字节数。</translation>
    </message>
    <message>
        <source>%1 write</source>
        <translation>%1 写入</translation>
    </message>
    <message>
        <source>Bytes written to %1.</source>
        <translation>向 %1 写入的字节数。</translation>
    </message>
    <message>
        <source>Kernel events</source>
        <translation>内核事件</translation>
    </message>
    <message>
        <source>Switches from one task to another on all CPUs, from /proc/stat.</source>
        <translation>所有 CPU 上的任务切换次数，来自 /proc/stat。</translation>
    </message>
    <message>
        <source>Minor and major page faults, from /proc/vmstat. It includes those that the kernel takes on a program&apos;s behalf, which perf events leave out.</source>
        <translation>次缺页和主缺页，来自 /proc/vmstat。其中包括内核代程序触发的缺页，而 perf 事件不计这些。</translation>
    </message>
    <message>
        <source>Page faults that had to wait for a disk, from /proc/vmstat.</source>
        <translation>需要等待磁盘的缺页，来自 /proc/vmstat。</translation>
    </message>
    <message>
        <source>Interrupts</source>
        <translation>中断</translation>
    </message>
    <message>
        <source>Hardware interrupts on all CPUs, from /proc/stat.</source>
        <translation>所有 CPU 上的硬件中断，来自 /proc/stat。</translation>
    </message>
    <message>
        <source>Soft interrupts</source>
        <translation>软中断</translation>
    </message>
    <message>
        <source>Deferred work such as timers and network packets, from /proc/stat.</source>
        <translation>定时器、网络数据包等延后处理的工作，来自 /proc/stat。</translation>
    </message>
    <message>
        <source>Forks</source>
        <translation>Fork 次数</translation>
    </message>
    <message>
        <source>Processes and threads started, from /proc/stat.</source>
        <translation>启动的进程和线程数，来自 /proc/stat。</translation>
    </message>
    <message>
        <source>All memory less what is available; caches that can be dropped do not count.</source>
        <translation>内存总量减去可用内存；可释放的缓存不计在内。</translation>
    </message>
    <message>
        <source>Memory available</source>
        <translation>可用内存</translation>
    </message>
    <message>
        <source>The kernel&apos;s estimate of what programs could still take without swapping.</source>
        <translation>内核估算的、程序在不使用交换空间的情况下还能占用的内存。</translation>
    </message>
    <message>
        <source>Page cache</source>
        <translation>页缓存</translation>
    </message>
    <message>
        <source>Files held in memory, tmpfs and shared memory included.</source>
        <translation>保留在内存中的文件，包括 tmpfs 和共享内存。</translation>
    </message>
    <message>
        <source>Dirty pages</source>
        <translation>脏页</translation>
    </message>
    <message>
        <source>Data that waits to be written to disk.</source>
        <translation>等待写入磁盘的数据。</translation>
    </message>
    <message>
        <source>Swap used</source>
        <translation>已用交换空间</translation>
    </message>
    <message>
        <source>Swap space in use.</source>
        <translation>正在使用的交换空间。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Network received</source>
        <translation>网络接收</translation>
    </message>
    <message>
        <source>Bytes received by all physical interfaces.</source>
        <translation>所有物理接口接收的字节数。</translation>
    </message>
    <message>
        <source>Network sent</source>
        <translation>网络发送</translation>
    </message>
    <message>
        <source>Bytes sent by all physical interfaces.</source>
        <translation>所有物理接口发送的字节数。</translation>
    </message>
    <message>
        <source>%1 received</source>
        <translation>%1 接收</translation>
    </message>
    <message>
        <source>Bytes received by %1.</source>
        <translation>%1 接收的字节数。</translation>
    </message>
    <message>
        <source>%1 sent</source>
        <translation>%1 发送</translation>
    </message>
    <message>
        <source>Bytes sent by %1.</source>
        <translation>%1 发送的字节数。</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>资源压力</translation>
    </message>
    <message>
        <source>Waiting for a CPU</source>
        <translation>等待 CPU</translation>
    </message>
    <message>
        <source>The share of time that some task was ready to run but had no CPU.</source>
        <translation>有任务已就绪却得不到 CPU 的时间占比。</translation>
    </message>
    <message>
        <source>Waiting for memory</source>
        <translation>等待内存</translation>
    </message>
    <message>
        <source>The share of time that some task was stalled on memory.</source>
        <translation>有任务因内存而停顿的时间占比。</translation>
    </message>
    <message>
        <source>All waiting for memory</source>
        <translation>全部等待内存</translation>
    </message>
    <message>
        <source>The share of time that every active task was stalled on memory.</source>
        <translation>所有活动任务都因内存而停顿的时间占比。</translation>
    </message>
    <message>
        <source>Waiting for I/O</source>
        <translation>等待 I/O</translation>
    </message>
    <message>
        <source>The share of time that some task was stalled on I/O.</source>
        <translation>有任务因 I/O 而停顿的时间占比。</translation>
    </message>
    <message>
        <source>All waiting for I/O</source>
        <translation>全部等待 I/O</translation>
    </message>
    <message>
        <source>The share of time that every active task was stalled on I/O.</source>
        <translation>所有活动任务都因 I/O 而停顿的时间占比。</translation>
    </message>
    <message>
        <source>This kernel does not report stalls in /proc/pressure.</source>
        <translation>此内核不在 /proc/pressure 中报告停顿。</translation>
    </message>
    <message>
        <source>It needs Linux 4.20 or later with CONFIG_PSI, and on some systems psi=1 on the kernel&apos;s command line.</source>
        <translation>需要启用了 CONFIG_PSI 的 Linux 4.20 或更高版本，某些系统还需要在内核命令行中加上 psi=1。</translation>
    </message>
    <message>
        <source>RAPL energy</source>
        <translation>RAPL 能耗</translation>
    </message>
    <message>
        <source>This machine shows no RAPL energy counters.</source>
        <translation>未在此机器上发现 RAPL 能耗计数器。</translation>
    </message>
    <message>
        <source>Virtual machines and Arm processors have none. On an Intel or AMD machine, run &quot;sudo modprobe intel_rapl_msr&quot;.</source>
        <translation>虚拟机和 Arm 处理器没有这些计数器。在 Intel 或 AMD 机器上，请运行“sudo modprobe intel_rapl_msr”。</translation>
    </message>
    <message>
        <source>RAPL energy is readable by root only.</source>
        <translation>RAPL 能耗仅 root 可读。</translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r /sys/class/powercap/intel-rapl*/energy_uj&quot;. It lasts until the next boot, and lets every local user watch the processor&apos;s power.</source>
        <translation>请运行“sudo chmod a+r /sys/class/powercap/intel-rapl*/energy_uj”。该设置在下次启动前有效，并允许所有本地用户查看处理器的功耗。</translation>
    </message>
    <message>
        <source>The platform zone. It reads less than the processor here, so it is not the system&apos;s power.</source>
        <translation>平台区域。它在这里的读数低于处理器，因此不是系统功耗。</translation>
    </message>
    <message>
        <source>Package %1</source>
        <translation>封装 %1</translation>
    </message>
    <message>
        <source>A whole processor: cores, caches and any integrated GPU, but not memory.</source>
        <translation>整个处理器：核心、缓存及集成 GPU（如有），不含内存。</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Platform (%1)</source>
        <translation>平台（%1）</translation>
    </message>
    <message>
        <source>The platform, as far as its maker wired it to the processor&apos;s meter.</source>
        <translation>平台中由制造商接入处理器电能计的部分。</translation>
    </message>
    <message>
        <source>Zone %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>A RAPL zone of unknown extent. It is part of no total.</source>
        <translation>范围未知的 RAPL 区域。不计入任何总量。</translation>
    </message>
    <message>
        <source>Package %1, one core</source>
        <translation>封装 %1，单个核心</translation>
    </message>
    <message>
        <source>A single core of the package; on AMD this zone is not all of them.</source>
        <translation>封装中的单个核心；在 AMD 上，此区域并不包含全部核心。</translation>
    </message>
    <message>
        <source>Package %1 cores</source>
        <translation>封装 %1 核心</translation>
    </message>
    <message>
        <source>All cores of the package.</source>
        <translation>封装中的所有核心。</translation>
    </message>
    <message>
        <source>Package %1 graphics</source>
        <translation>封装 %1 核显</translation>
    </message>
    <message>
        <source>The integrated GPU, which is part of the package.</source>
        <translation>集成 GPU，属于封装的一部分。</translation>
    </message>
    <message>
        <source>Package %1 memory</source>
        <translation>封装 %1 内存</translation>
    </message>
    <message>
        <source>The memory attached to the package. It is not part of the package&apos;s figure.</source>
        <translation>连接到该封装的内存。不计入封装的数值。</translation>
    </message>
    <message>
        <source>Package %1 %2</source>
        <translation>封装 %1 %2</translation>
    </message>
    <message>
        <source>What the integrated GPU draws. It lies inside CPU power. Made of %1.</source>
        <translation>集成 GPU 的功耗。已包含在 CPU 功耗中。由 %1 构成。</translation>
    </message>
    <message>
        <source>What the whole machine draws from its batteries; unknown on mains. Measured by %1.</source>
        <translation>整机从电池取用的功率；使用外接电源时未知。由 %1 测得。</translation>
    </message>
    <message>
        <source>CPU clocks</source>
        <translation>CPU 频率</translation>
    </message>
    <message>
        <source>Mean CPU clock</source>
        <translation>CPU 平均频率</translation>
    </message>
    <message>
        <source>The mean clock of the online CPUs, busy or idle.</source>
        <translation>在线 CPU 的平均频率，不论忙闲。</translation>
    </message>
    <message>
        <source>The clock of these CPUs: %1. On x86 it is measured over the last tick; elsewhere it is usually what the kernel asked for.</source>
        <translation>以下 CPU 的频率：%1。在 x86 上是最近一个时钟节拍内的实测值；在其他平台上通常是内核请求的值。</translation>
    </message>
    <message>
        <source>The kernel does not manage this machine&apos;s CPU clocks.</source>
        <translation>内核不管理此机器的 CPU 频率。</translation>
    </message>
    <message>
        <source>Virtual machines leave that to their host. Elsewhere, check that a cpufreq driver is loaded.</source>
        <translation>虚拟机将其交由宿主机管理。其他情况下，请确认已加载 cpufreq 驱动。</translation>
    </message>
    <message>
        <source>CPU idle states</source>
        <translation>CPU 空闲状态</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>%1 驻留时间</translation>
    </message>
    <message>
        <source>The kernel does not manage this machine&apos;s idle states.</source>
        <translation>内核不管理此机器的空闲状态。</translation>
    </message>
    <message>
        <source>Virtual machines leave that to their host. Elsewhere, check that a cpuidle driver is loaded.</source>
        <translation>虚拟机将其交由宿主机管理。其他情况下，请确认已加载 cpuidle 驱动。</translation>
    </message>
    <message>
        <source>Throttling</source>
        <translation>降频</translation>
    </message>
    <message>
        <source>How often throttling for heat began.</source>
        <translation>因过热而开始降频的次数。</translation>
    </message>
    <message>
        <source>Heat: package %1</source>
        <translation>过热：封装 %1</translation>
    </message>
    <message>
        <source>Package %1 throttle events</source>
        <translation>封装 %1 降频事件</translation>
    </message>
    <message>
        <source>Heat: cores</source>
        <translation>过热：核心</translation>
    </message>
    <message>
        <source>Core throttle events</source>
        <translation>核心降频事件</translation>
    </message>
    <message>
        <source>CPU power cap</source>
        <translation>CPU 功耗上限</translation>
    </message>
    <message>
        <source>Power cap: CPU</source>
        <translation>功耗上限：CPU</translation>
    </message>
    <message>
        <source>Temperatures</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>APU with %1</source>
        <translation>含 %1 的 APU</translation>
    </message>
    <message>
        <source>The whole chip: its CPU cores and its GPU.</source>
        <translation>整个芯片：其 CPU 核心和 GPU。</translation>
    </message>
    <message>
        <source>%1 graphics</source>
        <translation>%1 核显</translation>
    </message>
    <message>
        <source>The GPU within the APU.</source>
        <translation>APU 中的 GPU。</translation>
    </message>
    <message>
        <source>%1 graphics rail</source>
        <translation>%1 图形电源轨</translation>
    </message>
    <message>
        <source>On some APUs this rail feeds the CPU cores too, so it is in no total.</source>
        <translation>在某些 APU 上，此电源轨也为 CPU 核心供电，因此不计入任何总量。</translation>
    </message>
    <message>
        <source>How much of this memory there is.</source>
        <translation>此内存的容量。</translation>
    </message>
    <message>
        <source>How busy it is, as the driver reports it.</source>
        <translation>驱动所报告的忙碌程度。</translation>
    </message>
    <message>
        <source>%1 memory used</source>
        <translation>%1 已用显存</translation>
    </message>
    <message>
        <source>Video memory in use.</source>
        <translation>正在使用的显存。</translation>
    </message>
    <message>
        <source>%1 shared memory</source>
        <translation>%1 共享内存</translation>
    </message>
    <message>
        <source>Main memory that the GPU uses.</source>
        <translation>GPU 使用的主内存。</translation>
    </message>
    <message>
        <source>%1 junction</source>
        <translation>%1 结温</translation>
    </message>
    <message>
        <source>%1 memory</source>
        <translation>%1 显存</translation>
    </message>
    <message>
        <source>%1 core clock</source>
        <translation>%1 核心频率</translation>
    </message>
    <message>
        <source>%1 memory clock</source>
        <translation>%1 显存频率</translation>
    </message>
    <message>
        <source>%1 voltage</source>
        <translation>%1 电压</translation>
    </message>
    <message>
        <source>%1 fan</source>
        <translation>%1 风扇</translation>
    </message>
    <message>
        <source>%1 board</source>
        <translation>%1 整卡</translation>
    </message>
    <message>
        <source>APU with %1 (hwmon)</source>
        <translation>含 %1 的 APU（hwmon）</translation>
    </message>
    <message>
        <source>The whole chip, CPU cores included. This file loses most of the fraction of a watt.</source>
        <translation>整个芯片，包括 CPU 核心。此文件会丢失瓦数的大部分小数。</translation>
    </message>
    <message>
        <source>The load of its busiest engine, added up from its clients. Without root, other users&apos; programs are missing.</source>
        <translation>其最忙引擎的负载，由各客户端累加得出。没有 root 权限时不含其他用户的程序。</translation>
    </message>
    <message>
        <source>This engine&apos;s load, added up from the clients in sight.</source>
        <translation>此引擎的负载，由可见的客户端累加得出。</translation>
    </message>
    <message>
        <source>%1 clients&apos; memory</source>
        <translation>%1 客户端内存</translation>
    </message>
    <message>
        <source>The memory of the clients in sight. A buffer that they share counts for each.</source>
        <translation>可见客户端的内存。共享的缓冲区会在每个客户端中各计一次。</translation>
    </message>
    <message>
        <source>%1 by program</source>
        <translation>%1（按程序）</translation>
    </message>
    <message>
        <source>%2 on %1</source>
        <translation>%1 上的 %2</translation>
    </message>
    <message>
        <source>The load on the busiest engine of the processes of this name.</source>
        <translation>此名称的进程在最忙引擎上的负载。</translation>
    </message>
    <message>
        <source>%2 memory on %1</source>
        <translation>%2 在 %1 上的内存</translation>
    </message>
    <message>
        <source>The GPU memory of the processes of this name.</source>
        <translation>此名称的进程占用的 GPU 内存。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 busy</source>
        <translation>%1 忙碌</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Whether the GPU is being slowed down for this reason.</source>
        <translation>GPU 是否正因此原因而降频。</translation>
    </message>
    <message>
        <source>Power cap: %1</source>
        <translation>功耗上限：%1</translation>
    </message>
    <message>
        <source>Current: %1</source>
        <translation>电流：%1</translation>
    </message>
    <message>
        <source>Heat: %1</source>
        <translation>过热：%1</translation>
    </message>
    <message>
        <source>%1 load</source>
        <translation>%1 负载</translation>
    </message>
    <message>
        <source>NVIDIA GPUs are read through the running driver, not from a folder.</source>
        <translation>NVIDIA GPU 通过正在运行的驱动读取，而不是从文件夹读取。</translation>
    </message>
    <message>
        <source>Leave out --sysroot to read this machine&apos;s.</source>
        <translation>要读取本机的 GPU，请去掉 --sysroot。</translation>
    </message>
    <message>
        <source>Install it from your driver&apos;s packages; on Debian that is libnvidia-ml1.</source>
        <translation>请从驱动的软件包中安装它；在 Debian 上是 libnvidia-ml1。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library does not start (status %1).</source>
        <translation>NVIDIA 管理库无法启动（状态码 %1）。</translation>
    </message>
    <message>
        <source>Check that nvidia-smi works. After an update of the driver, reboot.</source>
        <translation>请确认 nvidia-smi 能正常工作。更新驱动后请重启。</translation>
    </message>
    <message>
        <source>The %1 driver does not publish the GPU&apos;s load.</source>
        <translation>%1 驱动不提供 GPU 负载。</translation>
    </message>
    <message>
        <source>Its maker&apos;s own driver may.</source>
        <translation>厂商自己的驱动或许会提供。</translation>
    </message>
    <message>
        <source>%1 %2 clock</source>
        <translation>%1 %2 频率</translation>
    </message>
    <message>
        <source>The clock that it runs at; 0 while it rests.</source>
        <translation>其运行频率；休息时为 0。</translation>
    </message>
    <message>
        <source>%1 %2 requested</source>
        <translation>%1 %2 请求频率</translation>
    </message>
    <message>
        <source>The clock that the driver asks for.</source>
        <translation>驱动请求的频率。</translation>
    </message>
    <message>
        <source>%1 %2 awake</source>
        <translation>%1 %2 唤醒</translation>
    </message>
    <message>
        <source>The share of time out of its idle state: an upper bound on the load.</source>
        <translation>不处于空闲状态的时间占比：即负载的上界。</translation>
    </message>
    <message>
        <source>%1 chip</source>
        <translation>%1 芯片</translation>
    </message>
    <message>
        <source>The load of its busiest engine.</source>
        <translation>其最忙引擎的负载。</translation>
    </message>
    <message>
        <source>The share of time that this engine was busy.</source>
        <translation>此引擎处于忙碌状态的时间占比。</translation>
    </message>
    <message>
        <source>The share of time that it was busy, over the driver&apos;s window of up to a second.</source>
        <translation>在驱动的时间窗口（最长一秒）内处于忙碌状态的时间占比。</translation>
    </message>
    <message>
        <source>The clock that it runs at.</source>
        <translation>其运行频率。</translation>
    </message>
    <message>
        <source>Video memory in use, with the driver&apos;s reserve.</source>
        <translation>正在使用的显存，包括驱动保留的部分。</translation>
    </message>
    <message>
        <source>%1 temperature</source>
        <translation>%1 温度</translation>
    </message>
    <message>
        <source>The temperature of the chip.</source>
        <translation>芯片的温度。</translation>
    </message>
    <message>
        <source>%1 board, averaged</source>
        <translation>%1 整卡（平均）</translation>
    </message>
    <message>
        <source>The board&apos;s power; on most recent GPUs a mean over a second.</source>
        <translation>整卡功耗；在多数较新的 GPU 上是一秒内的均值。</translation>
    </message>
    <message>
        <source>The board&apos;s own energy counter.</source>
        <translation>显卡自带的能耗计数器。</translation>
    </message>
    <message>
        <source>%1 board cap</source>
        <translation>%1 整卡上限</translation>
    </message>
    <message>
        <source>The power limit that is being enforced.</source>
        <translation>当前生效的功耗限值。</translation>
    </message>
    <message>
        <source>%1 video clock</source>
        <translation>%1 视频频率</translation>
    </message>
    <message>
        <source>%1 slows down</source>
        <translation>%1 降频温度</translation>
    </message>
    <message>
        <source>Above this, the hardware cuts its clock.</source>
        <translation>超过此值时，硬件会降低频率。</translation>
    </message>
    <message>
        <source>The speed that the fan is asked for, not a measured one.</source>
        <translation>风扇的目标转速，并非实测值。</translation>
    </message>
    <message>
        <source>Hardware slowdown: %1</source>
        <translation>硬件降频：%1</translation>
    </message>
    <message>
        <source>Whether the hardware has cut the clock to protect itself.</source>
        <translation>硬件是否为自我保护而降低了频率。</translation>
    </message>
    <message>
        <source>NVML does not give the load of this GPU.</source>
        <translation>NVML 不提供此 GPU 的负载。</translation>
    </message>
    <message>
        <source>It gives none while the GPU is split with MIG, or for some older GPUs.</source>
        <translation>GPU 通过 MIG 分区时，或对于某些较旧的 GPU，它不提供负载。</translation>
    </message>
    <message>
        <source>%1 clock</source>
        <translation>%1 频率</translation>
    </message>
    <message>
        <source>The clock that the GPU is set to.</source>
        <translation>GPU 的设定频率。</translation>
    </message>
    <message>
        <source>How busy it was in the driver&apos;s last window, of about a second.</source>
        <translation>在驱动最近一个时间窗口（约一秒）内的忙碌程度。</translation>
    </message>
    <message>
        <source>The GPU&apos;s hottest zone.</source>
        <translation>GPU 温度最高的区域。</translation>
    </message>
    <message>
        <source>The %1 driver is not counting GPU time.</source>
        <translation>%1 驱动未在统计 GPU 时间。</translation>
    </message>
    <message>
        <source>Run &quot;echo %1 | sudo tee /%2&quot;.</source>
        <translation>请运行“echo %1 | sudo tee /%2”。</translation>
    </message>
    <message>
        <source>Power sensors</source>
        <translation>功耗传感器</translation>
    </message>
    <message>
        <source>%1 %2 power</source>
        <translation>%1 %2 功耗</translation>
    </message>
    <message>
        <source>%1 power %2</source>
        <translation>%1 功耗 %2</translation>
    </message>
    <message>
        <source>%1 meter %2</source>
        <translation>%1 电能计 %2</translation>
    </message>
    <message>
        <source>%1 temperature %2</source>
        <translation>%1 温度 %2</translation>
    </message>
    <message>
        <source>Clocks</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>%1 clock %2</source>
        <translation>%1 频率 %2</translation>
    </message>
    <message>
        <source>Fans</source>
        <translation>风扇</translation>
    </message>
    <message>
        <source>%1 fan %2</source>
        <translation>%1 风扇 %2</translation>
    </message>
    <message>
        <source>Voltages</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>%1 voltage %2</source>
        <translation>%1 电压 %2</translation>
    </message>
    <message>
        <source>Currents</source>
        <translation>电流</translation>
    </message>
    <message>
        <source>%1 current %2</source>
        <translation>%1 电流 %2</translation>
    </message>
    <message>
        <source>Sensors of %1</source>
        <translation>%1 的传感器</translation>
    </message>
    <message>
        <source>A limit, not a reading: the hwmon file %1 of %2.</source>
        <translation>这是限值而非读数：%2 的 hwmon 文件 %1。</translation>
    </message>
    <message>
        <source>%1, critical</source>
        <translation>%1，临界值</translation>
    </message>
    <message>
        <source>%1 cap</source>
        <translation>%1 上限</translation>
    </message>
    <message>
        <source>%1 rail</source>
        <translation>%1 电源轨</translation>
    </message>
    <message>
        <source>Voltage times current of channel %1 of %2.</source>
        <translation>%2 的通道 %1 的电压与电流之积。</translation>
    </message>
    <message>
        <source>Sensor chips</source>
        <translation>传感器芯片</translation>
    </message>
    <message>
        <source>This machine shows no sensor chips.</source>
        <translation>未在此机器上发现传感器芯片。</translation>
    </message>
    <message>
        <source>Virtual machines have none. On a PC, &quot;sudo sensors-detect&quot; from lm-sensors finds their drivers.</source>
        <translation>虚拟机没有传感器芯片。在电脑上，可用 lm-sensors 的“sudo sensors-detect”查找其驱动。</translation>
    </message>
    <message>
        <source>%1 is closed to this user.</source>
        <translation>此用户无权访问 %1。</translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r %1&quot;.</source>
        <translation>请运行“sudo chmod a+r %1”。</translation>
    </message>
    <message>
        <source>One rail of the on-device power monitor. The rails do not add up to the whole device.</source>
        <translation>设备内置功耗监测器的一条电源轨。各电源轨之和不等于整台设备的功耗。</translation>
    </message>
    <message>
        <source>Power rails</source>
        <translation>电源轨</translation>
    </message>
    <message>
        <source>Context switches (/proc)</source>
        <translation>上下文切换（/proc）</translation>
    </message>
    <message>
        <source>Page faults (/proc)</source>
        <translation>缺页（/proc）</translation>
    </message>
    <message>
        <source>Major faults (/proc)</source>
        <translation>主缺页（/proc）</translation>
    </message>
    <message>
        <source>The limit on sustained power (PL1).</source>
        <translation>持续功耗的限值（PL1）。</translation>
    </message>
    <message>
        <source>%1 boost cap</source>
        <translation>%1 加速上限</translation>
    </message>
    <message>
        <source>The limit on short bursts of power (PL2).</source>
        <translation>短时突发功耗的限值（PL2）。</translation>
    </message>
    <message>
        <source>Batteries</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>%1 discharge</source>
        <translation>%1 放电</translation>
    </message>
    <message>
        <source>What flows out of the battery. Its firmware smooths this over seconds.</source>
        <translation>流出电池的功率。其固件会在数秒内对该值做平滑处理。</translation>
    </message>
    <message>
        <source>%1 charging</source>
        <translation>%1 充电</translation>
    </message>
    <message>
        <source>What flows into the battery. It is no part of the machine&apos;s draw.</source>
        <translation>流入电池的功率。不属于机器的功耗。</translation>
    </message>
    <message>
        <source>%1 power</source>
        <translation>%1 功率</translation>
    </message>
    <message>
        <source>What flows through the battery; it does not say which way.</source>
        <translation>流经电池的功率；不指明方向。</translation>
    </message>
    <message>
        <source>%1 current</source>
        <translation>%1 电流</translation>
    </message>
    <message>
        <source>The current through the battery, in either direction.</source>
        <translation>流经电池的电流，不分方向。</translation>
    </message>
    <message>
        <source>%1 level</source>
        <translation>%1 电量</translation>
    </message>
    <message>
        <source>How full the battery is.</source>
        <translation>电池的充满程度。</translation>
    </message>
    <message>
        <source>%1 stored</source>
        <translation>%1 剩余能量</translation>
    </message>
    <message>
        <source>The energy in the battery. It moves in coarse steps.</source>
        <translation>电池中的能量。其变化步长较大。</translation>
    </message>
    <message>
        <source>%1 when full</source>
        <translation>%1 满电能量</translation>
    </message>
    <message>
        <source>The energy that the battery holds when it is full.</source>
        <translation>电池充满时储存的能量。</translation>
    </message>
    <message>
        <source>The battery&apos;s voltage.</source>
        <translation>电池的电压。</translation>
    </message>
    <message>
        <source>The battery&apos;s temperature.</source>
        <translation>电池的温度。</translation>
    </message>
    <message>
        <source>Draw on battery</source>
        <translation>电池供电功耗</translation>
    </message>
    <message>
        <source>What all batteries deliver while no charger is online; otherwise unknown.</source>
        <translation>未接充电器时所有电池输出的功率；其他时候未知。</translation>
    </message>
    <message>
        <source>This machine shows no battery.</source>
        <translation>未在此机器上发现电池。</translation>
    </message>
    <message>
        <source>If it has one, check that /sys/class/power_supply lists it.</source>
        <translation>如果确有电池，请确认 /sys/class/power_supply 中列有它。</translation>
    </message>
    <message>
        <source>%1 online</source>
        <translation>%1 已接通</translation>
    </message>
    <message>
        <source>Whether this charger is plugged in.</source>
        <translation>此充电器是否已插入。</translation>
    </message>
    <message>
        <source>Zone %1, throttles</source>
        <translation>温区 %1，降频温度</translation>
    </message>
    <message>
        <source>Above this, the kernel slows hardware down.</source>
        <translation>超过此值时，内核会让硬件降频。</translation>
    </message>
    <message>
        <source>Zone %1, critical</source>
        <translation>温区 %1，临界值</translation>
    </message>
    <message>
        <source>Above this, the kernel shuts the machine down.</source>
        <translation>超过此值时，内核会关闭机器。</translation>
    </message>
    <message>
        <source>Thermal zones</source>
        <translation>温区</translation>
    </message>
    <message>
        <source>Whether the kernel is holding this clock down to cool the chip.</source>
        <translation>内核是否正在压低此频率以使芯片降温。</translation>
    </message>
    <message>
        <source>This machine shows no thermal zones.</source>
        <translation>未在此机器上发现温区。</translation>
    </message>
    <message>
        <source>Virtual machines have none, and many desktops report heat through sensor chips alone.</source>
        <translation>虚拟机没有温区，许多台式机也只通过传感器芯片报告温度。</translation>
    </message>
    <message>
        <source>%1 memory size</source>
        <translation>%1 显存容量</translation>
    </message>
    <message>
        <source>%1 shared memory size</source>
        <translation>%1 共享内存容量</translation>
    </message>
    <message>
        <source>%1 %2 engine</source>
        <translation>%1 %2 引擎</translation>
    </message>
    <message>
        <source>Package %1 core %2</source>
        <translation>封装 %1 核心 %2</translation>
    </message>
    <message>
        <source>One physical core, which is part of the package.</source>
        <translation>一个物理核心，属于封装的一部分。</translation>
    </message>
    <message>
        <source>Unnamed rail</source>
        <translation>未命名电源轨</translation>
    </message>
    <message>
        <source>An energy meter of unknown extent. It is part of no total.</source>
        <translation>范围未知的电能计。不计入任何总量。</translation>
    </message>
    <message>
        <source>The whole machine. It may include what charges the battery.</source>
        <translation>整机。可能包含为电池充电的部分。</translation>
    </message>
    <message>
        <source>What comes in over USB. It is part of no total.</source>
        <translation>通过 USB 输入的功率。不计入任何总量。</translation>
    </message>
    <message>
        <source>A rail that feeds the component of this name.</source>
        <translation>为同名部件供电的电源轨。</translation>
    </message>
    <message>
        <source>A further meter of this name. It is part of no total.</source>
        <translation>另一个同名的电能计。不计入任何总量。</translation>
    </message>
    <message>
        <source>It has counted nothing so far, so there is probably no meter behind it.</source>
        <translation>它至今没有任何计数，因此很可能并无实际的电能计。</translation>
    </message>
    <message>
        <source>Energy meters</source>
        <translation>电能计</translation>
    </message>
    <message>
        <source>Start the agent as an administrator.</source>
        <translation>请以管理员身份启动代理程序。</translation>
    </message>
    <message>
        <source>Update the firmware, or the driver of %1.</source>
        <translation>请更新固件，或更新 %1 的驱动。</translation>
    </message>
    <message>
        <source>Energy meter</source>
        <translation>电能计</translation>
    </message>
    <message>
        <source>Windows shows no energy meter on this machine.</source>
        <translation>Windows 未在此机器上发现电能计。</translation>
    </message>
    <message>
        <source>A processor&apos;s meters need Windows 11, outside a virtual machine. Windows 10 has them only on boards with a metering chip.</source>
        <translation>处理器的电能计需要 Windows 11，且不能在虚拟机中。Windows 10 仅在带计量芯片的主板上提供电能计。</translation>
    </message>
    <message>
        <source>An energy meter&apos;s description of itself is broken at byte %1.</source>
        <translation>电能计的自描述信息在第 %1 字节处损坏。</translation>
    </message>
    <message>
        <source>Windows denies access to an energy meter.</source>
        <translation>Windows 拒绝访问电能计。</translation>
    </message>
    <message>
        <source>An energy meter does not answer (Windows error %1).</source>
        <translation>电能计没有响应（Windows 错误 %1）。</translation>
    </message>
    <message>
        <source>An energy meter&apos;s answer is cut short.</source>
        <translation>电能计的响应被截断。</translation>
    </message>
    <message>
        <source>An energy meter speaks version %1 of the interface; only 1 and 2 are known.</source>
        <translation>电能计使用第 %1 版接口；仅支持第 1 版和第 2 版。</translation>
    </message>
    <message>
        <source>An energy meter counts in an unknown unit.</source>
        <translation>电能计使用了未知的单位。</translation>
    </message>
    <message>
        <source>An energy meter claims a description of %1 bytes.</source>
        <translation>电能计声称其描述信息有 %1 字节。</translation>
    </message>
    <message>
        <source>%1 edge (table)</source>
        <translation>%1 边缘温度（固件表）</translation>
    </message>
    <message>
        <source>%1 hot spot (table)</source>
        <translation>%1 热点温度（固件表）</translation>
    </message>
    <message>
        <source>%1 memory (table)</source>
        <translation>%1 显存（固件表）</translation>
    </message>
    <message>
        <source>%1 graphics regulator</source>
        <translation>%1 图形稳压器</translation>
    </message>
    <message>
        <source>%1 SoC regulator</source>
        <translation>%1 SoC 稳压器</translation>
    </message>
    <message>
        <source>%1 memory regulator</source>
        <translation>%1 显存稳压器</translation>
    </message>
    <message>
        <source>%1 graphics activity</source>
        <translation>%1 图形活动率</translation>
    </message>
    <message>
        <source>%1 memory activity</source>
        <translation>%1 显存活动率</translation>
    </message>
    <message>
        <source>%1 board (table)</source>
        <translation>%1 整卡（固件表）</translation>
    </message>
    <message>
        <source>%1 mean graphics clock</source>
        <translation>%1 平均图形频率</translation>
    </message>
    <message>
        <source>%1 mean SoC clock</source>
        <translation>%1 平均 SoC 频率</translation>
    </message>
    <message>
        <source>%1 mean memory clock</source>
        <translation>%1 平均显存频率</translation>
    </message>
    <message>
        <source>%1 graphics clock (table)</source>
        <translation>%1 图形频率（固件表）</translation>
    </message>
    <message>
        <source>%1 SoC clock</source>
        <translation>%1 SoC 频率</translation>
    </message>
    <message>
        <source>%1 memory clock (table)</source>
        <translation>%1 显存频率（固件表）</translation>
    </message>
    <message>
        <source>%1 graphics temperature</source>
        <translation>%1 图形温度</translation>
    </message>
    <message>
        <source>%1 SoC temperature</source>
        <translation>%1 SoC 温度</translation>
    </message>
    <message>
        <source>CPU rail beside %1</source>
        <translation>%1 同芯片的 CPU 电源轨</translation>
    </message>
    <message>
        <source>SoC rail beside %1</source>
        <translation>%1 同芯片的 SoC 电源轨</translation>
    </message>
    <message>
        <source>%1 mean fabric clock</source>
        <translation>%1 平均互连总线频率</translation>
    </message>
    <message>
        <source>%1 fabric clock</source>
        <translation>%1 互连总线频率</translation>
    </message>
    <message>
        <source>APU with %1 and any discrete AMD GPU</source>
        <translation>含 %1 的 APU 及 AMD 独立 GPU（如有）</translation>
    </message>
    <message>
        <source>CPU cores beside %1</source>
        <translation>%1 同芯片的 CPU 核心</translation>
    </message>
    <message>
        <source>From the firmware&apos;s table, gpu_metrics. It may repeat another counter, so it is in no total.</source>
        <translation>来自固件表 gpu_metrics。可能与其他计数器重复，因此不计入任何总量。</translation>
    </message>
    <message>
        <source>%1 firmware table</source>
        <translation>%1 固件表</translation>
    </message>
    <message>
        <source>GPU clients</source>
        <translation>GPU 客户端</translation>
    </message>
    <message>
        <source>%1 clients&apos; memory in %2</source>
        <translation>%1 在 %2 中的客户端内存</translation>
    </message>
    <message>
        <source>The part of the clients&apos; memory that lies in this region.</source>
        <translation>客户端内存中位于此区域的部分。</translation>
    </message>
    <message>
        <source>%1 %2 cycles</source>
        <translation>%1 %2 周期数</translation>
    </message>
    <message>
        <source>The clock cycles that this engine spent on the clients in sight.</source>
        <translation>此引擎为可见客户端花费的时钟周期数。</translation>
    </message>
    <message>
        <source>The share of time that it was busy, for all users. While this is selected, the GPU cannot rest between jobs and draws more power.</source>
        <translation>处于忙碌状态的时间占比，涵盖所有用户。选中此项时，GPU 无法在任务之间休息，功耗会更高。</translation>
    </message>
    <message>
        <source>%1 engines</source>
        <translation>%1 引擎</translation>
    </message>
    <message>
        <source>%1, instant</source>
        <translation>%1，瞬时值</translation>
    </message>
    <message>
        <source>The hwmon file %1 of %2: a look at one instant, beside the driver&apos;s average.</source>
        <translation>%2 的 hwmon 文件 %1：某一瞬间的读数，与驱动的平均值并列提供。</translation>
    </message>
    <message>
        <source>The power rails of this Jetson are readable by root only.</source>
        <translation>此 Jetson 的电源轨仅 root 可读。</translation>
    </message>
    <message>
        <source>Run &quot;sudo chmod a+r /sys/bus/iio/devices/*/rail_name_* /sys/bus/iio/devices/*/in_power*_input&quot;.</source>
        <translation>请运行“sudo chmod a+r /sys/bus/iio/devices/*/rail_name_* /sys/bus/iio/devices/*/in_power*_input”。</translation>
    </message>
    <message>
        <source>Channel %1 of one of the board&apos;s power monitors.</source>
        <translation>某个板载功耗监测器的通道 %1。</translation>
    </message>
    <message>
        <source>%1 needs model 3, 4 or 6, and this CPU is model %2.</source>
        <translation>%1 需要型号 3、4 或 6，而此 CPU 的型号为 %2。</translation>
    </message>
    <message>
        <source>The nearest is perf/%1.</source>
        <translation>最接近的是 perf/%1。</translation>
    </message>
    <message>
        <source>The extended cascade needs model 2, 3, 4 or 6, and this CPU is model %1.</source>
        <translation>扩展级联需要型号 2、3、4 或 6，而此 CPU 的型号为 %1。</translation>
    </message>
    <message>
        <source>Use :cascade.</source>
        <translation>请使用 :cascade。</translation>
    </message>
    <message>
        <source>CPU %1 is not online.</source>
        <translation>CPU %1 不在线。</translation>
    </message>
    <message>
        <source>Choose one of %1.</source>
        <translation>请从 %1 中选择一个。</translation>
    </message>
    <message>
        <source>The hardware cannot tell which thread caused %1.</source>
        <translation>硬件无法区分 %1 由哪个线程引起。</translation>
    </message>
    <message>
        <source>Leave out &quot;%1&quot;.</source>
        <translation>请去掉“%1”。</translation>
    </message>
    <message>
        <source>%1 counts on a Hyper-Threading sibling that is not there.</source>
        <translation>%1 要在一个不存在的超线程兄弟线程上计数。</translation>
    </message>
    <message>
        <source>Use :u, :k or neither.</source>
        <translation>请使用 :u 或 :k，或两者都不用。</translation>
    </message>
    <message>
        <source>With :msr the counters see the whole machine, and cannot follow a process.</source>
        <translation>使用 :msr 时，计数器针对整机，无法跟踪某个进程。</translation>
    </message>
    <message>
        <source>Leave out :msr, or else --pid or --scope command.</source>
        <translation>请去掉 :msr，或者去掉 --pid 或 --scope command。</translation>
    </message>
    <message>
        <source>%1 has one ESCR, which perf would give to both Hyper-Threading siblings.</source>
        <translation>%1 只有一个 ESCR，而 perf 会把它同时分给两个超线程兄弟线程。</translation>
    </message>
    <message>
        <source>perf would count %1 by the mode of one Hyper-Threading sibling alone.</source>
        <translation>perf 只会按其中一个超线程兄弟线程的模式对 %1 计数。</translation>
    </message>
    <message>
        <source>Count it for the whole machine, or turn Hyper-Threading off.</source>
        <translation>请针对整机计数，或关闭超线程。</translation>
    </message>
    <message>
        <source>%1 has no mask or modifier &quot;%2&quot;.</source>
        <translation>%1 没有掩码或修饰符“%2”。</translation>
    </message>
    <message>
        <source>The nearest is %1. Its masks are %2.</source>
        <translation>最接近的是 %1。该事件的掩码有 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a whole number from %2 to %3.</source>
        <translation>“%1”需要 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>The nearest is %1=%2.</source>
        <translation>最接近的是 %1=%2。</translation>
    </message>
    <message>
        <source>%1 is given twice, with different values.</source>
        <translation>%1 指定了两次，且值不同。</translation>
    </message>
    <message>
        <source>Only one cause of replay can be counted at a time.</source>
        <translation>一次只能对一种重放原因计数。</translation>
    </message>
    <message>
        <source>%1 counts in no mode.</source>
        <translation>%1 在任何模式下都不计数。</translation>
    </message>
    <message>
        <source>%1 counts nothing without a mask.</source>
        <translation>没有掩码时，%1 不会计数。</translation>
    </message>
    <message>
        <source>Add one or more of %1, as in %2:%3.</source>
        <translation>请添加 %1 中的一个或多个，例如 %2:%3。</translation>
    </message>
    <message>
        <source>A counter is cascaded from one source.</source>
        <translation>一个计数器只能有一个级联源。</translation>
    </message>
    <message>
        <source>A cascade needs a chosen counter, since that decides which other one starts it.</source>
        <translation>级联需要指定计数器，因为这决定了由哪个计数器来启动它。</translation>
    </message>
    <message>
        <source>Add one of %1, as in %2:counter=%3.</source>
        <translation>请添加 %1 之一，例如 %2:counter=%3。</translation>
    </message>
    <message>
        <source>Only counters %1 can count %2.</source>
        <translation>只有计数器 %1 能对 %2 计数。</translation>
    </message>
    <message>
        <source>The Pentium 4 has no event &quot;%1&quot;.</source>
        <translation>Pentium 4 没有事件“%1”。</translation>
    </message>
    <message>
        <source>The overflow interrupt is never armed: it would be an NMI that nothing handles.</source>
        <translation>溢出中断永远不会启用：它会成为无人处理的 NMI。</translation>
    </message>
    <message>
        <source>Leave out :pmi_t0 and :pmi_t1. With :msr:ovf you see the overflow flag.</source>
        <translation>请去掉 :pmi_t0 和 :pmi_t1。使用 :msr:ovf 可查看溢出标志。</translation>
    </message>
    <message>
        <source>%1 counts nothing without a cause of replay.</source>
        <translation>没有重放原因时，%1 不会计数。</translation>
    </message>
    <message>
        <source>Add one, as in %1:%2.</source>
        <translation>请添加一个，例如 %1:%2。</translation>
    </message>
    <message>
        <source>Leave out :msr or :pid.</source>
        <translation>请去掉 :msr 或 :pid。</translation>
    </message>
    <message>
        <source>Linux&apos;s perf cannot do &quot;%1&quot; on this CPU.</source>
        <translation>Linux 的 perf 在此 CPU 上不支持“%1”。</translation>
    </message>
    <message>
        <source>Overflow of %1</source>
        <translation>%1 的溢出</translation>
    </message>
    <message>
        <source>Whether the counter&apos;s overflow flag was set at the end of the interval.</source>
        <translation>间隔结束时计数器的溢出标志是否已置位。</translation>
    </message>
    <message>
        <source>%1 It is read from the registers, which see every process.</source>
        <translation>%1它从寄存器读取，涵盖所有进程。</translation>
    </message>
    <message>
        <source>Pentium 4 events</source>
        <translation>Pentium 4 事件</translation>
    </message>
    <message>
        <source>Use %1:msr, which programs the registers directly and needs root.</source>
        <translation>请使用 %1:msr，它直接对寄存器编程，需要 root 权限。</translation>
    </message>
    <message>
        <source>Tagging</source>
        <translation>打标签</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>Marks these micro-operations, so that execution_event:NBOGUS%1 counts those that retire.</source>
        <translation>为这些微操作打上标签，以便 execution_event:NBOGUS%1 对其中退役的微操作计数。</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>捕获</translation>
    </message>
    <message>
        <source>With no mode chosen, all are counted.</source>
        <translation>未选择模式时，对所有模式计数。</translation>
    </message>
    <message>
        <source>User mode</source>
        <translation>用户态</translation>
    </message>
    <message>
        <source>Kernel mode</source>
        <translation>内核态</translation>
    </message>
    <message>
        <source>On one Hyper-Threading sibling of each core. It needs direct register access.</source>
        <translation>在每个核心的一个超线程兄弟线程上。需要直接访问寄存器。</translation>
    </message>
    <message>
        <source>Thread 0, user mode</source>
        <translation>线程 0，用户态</translation>
    </message>
    <message>
        <source>Thread 0, kernel mode</source>
        <translation>线程 0，内核态</translation>
    </message>
    <message>
        <source>Thread 1, user mode</source>
        <translation>线程 1，用户态</translation>
    </message>
    <message>
        <source>Thread 1, kernel mode</source>
        <translation>线程 1，内核态</translation>
    </message>
    <message>
        <source>Counts on this logical CPU alone.</source>
        <translation>仅在此逻辑 CPU 上计数。</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Counts this process and its children.</source>
        <translation>对此进程及其子进程计数。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤器</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Counts the clocks with more events than the threshold. The other filters turn it on.</source>
        <translation>对事件数超过阈值的时钟周期计数。其他过滤器会自动开启此项。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The number of events in one clock to compare with.</source>
        <translation>用于比较的单个时钟周期内的事件数。</translation>
    </message>
    <message>
        <source>Complement</source>
        <translation>取反</translation>
    </message>
    <message>
        <source>Counts the clocks with no more events than the threshold.</source>
        <translation>对事件数不超过阈值的时钟周期计数。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边沿</translation>
    </message>
    <message>
        <source>Counts only the clocks at which the comparison becomes true.</source>
        <translation>仅对比较结果变为真的时钟周期计数。</translation>
    </message>
    <message>
        <source>Direct register access</source>
        <translation>直接访问寄存器</translation>
    </message>
    <message>
        <source>Use /dev/cpu/N/msr</source>
        <translation>使用 /dev/cpu/N/msr</translation>
    </message>
    <message>
        <source>Programs the registers without perf, for the whole machine. It needs root, and the rest of this section needs it.</source>
        <translation>不经过 perf，直接针对整机对寄存器编程。需要 root 权限，本节其余各项都依赖此项。</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>The physical counter to use.</source>
        <translation>要使用的物理计数器。</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预置值</translation>
    </message>
    <message>
        <source>The value that the counter starts from. It overflows at 2^40.</source>
        <translation>计数器的起始值。达到 2^40 时溢出。</translation>
    </message>
    <message>
        <source>Cascade</source>
        <translation>级联</translation>
    </message>
    <message>
        <source>Counts only while the overflow flag of this counter&apos;s partner is set.</source>
        <translation>仅在与此计数器配对的计数器的溢出标志置位时计数。</translation>
    </message>
    <message>
        <source>Extended cascade</source>
        <translation>扩展级联</translation>
    </message>
    <message>
        <source>A cascade from counter 16 or 17, on models 2, 3, 4 and 6.</source>
        <translation>来自计数器 16 或 17 的级联，适用于型号 2、3、4 和 6。</translation>
    </message>
    <message>
        <source>Show the overflow flag</source>
        <translation>显示溢出标志</translation>
    </message>
    <message>
        <source>Gives the counter&apos;s overflow flag in place of its count.</source>
        <translation>给出计数器的溢出标志，而不是其计数值。</translation>
    </message>
    <message>
        <source>Force overflow</source>
        <translation>强制溢出</translation>
    </message>
    <message>
        <source>Sets the overflow flag at every count.</source>
        <translation>每次计数都将溢出标志置位。</translation>
    </message>
    <message>
        <source>Start overflowed</source>
        <translation>以溢出状态开始</translation>
    </message>
    <message>
        <source>Sets the overflow flag at the start.</source>
        <translation>开始时将溢出标志置位。</translation>
    </message>
    <message>
        <source>Clear the overflow flag</source>
        <translation>清除溢出标志</translation>
    </message>
    <message>
        <source>Clears the overflow flag after each sample. Otherwise it stays set.</source>
        <translation>每次采样后清除溢出标志，否则它会保持置位。</translation>
    </message>
    <message>
        <source>Shown in the register, but never armed: nothing would handle the interrupt.</source>
        <translation>会显示在寄存器中，但永远不会启用：该中断无人处理。</translation>
    </message>
    <message>
        <source>Interrupt thread 0</source>
        <translation>中断线程 0</translation>
    </message>
    <message>
        <source>Interrupt thread 1</source>
        <translation>中断线程 1</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Run &quot;sudo modprobe msr&quot;.</source>
        <translation>请运行“sudo modprobe msr”。</translation>
    </message>
    <message>
        <source>%1 is open to root only.</source>
        <translation>%1 仅 root 可访问。</translation>
    </message>
    <message>
        <source>Run this as root, or leave out :msr.</source>
        <translation>请以 root 身份运行，或去掉 :msr。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>It needs the capability CAP_SYS_RAWIO, which a container may lack.</source>
        <translation>需要 CAP_SYS_RAWIO 能力，容器可能不具备该能力。</translation>
    </message>
    <message>
        <source>The kernel refuses to write registers: msr.allow_writes is off.</source>
        <translation>内核拒绝写入寄存器：msr.allow_writes 已关闭。</translation>
    </message>
    <message>
        <source>Run &quot;echo on | sudo tee /sys/module/msr/parameters/allow_writes&quot;, or leave out :msr.</source>
        <translation>请运行“echo on | sudo tee /sys/module/msr/parameters/allow_writes”，或去掉 :msr。</translation>
    </message>
    <message>
        <source>The kernel is in lockdown, and refuses to write registers even for root.</source>
        <translation>内核处于锁定（lockdown）模式，即使是 root 也不能写入寄存器。</translation>
    </message>
    <message>
        <source>Boot without lockdown, or leave out :msr.</source>
        <translation>请在不启用锁定模式的情况下启动，或去掉 :msr。</translation>
    </message>
    <message>
        <source>This CPU shows no performance counters.</source>
        <translation>此 CPU 未提供性能计数器。</translation>
    </message>
    <message>
        <source>A virtual machine hides them; count on the real one.</source>
        <translation>虚拟机会隐藏它们；请在物理机上计数。</translation>
    </message>
    <message>
        <source>This machine has no NetBurst CPU, such as the Pentium 4.</source>
        <translation>此机器没有 Pentium 4 之类的 NetBurst CPU。</translation>
    </message>
    <message>
        <source>Leave out :msr, which programs the registers of that CPU alone.</source>
        <translation>请去掉 :msr，它只能对这类 CPU 的寄存器编程。</translation>
    </message>
    <message>
        <source>Thread 1 user</source>
        <translation>线程 1 用户态</translation>
    </message>
    <message>
        <source>Thread 1 kernel</source>
        <translation>线程 1 内核态</translation>
    </message>
    <message>
        <source>Thread 0 user</source>
        <translation>线程 0 用户态</translation>
    </message>
    <message>
        <source>Thread 0 kernel</source>
        <translation>线程 0 内核态</translation>
    </message>
    <message>
        <source>Tag enable</source>
        <translation>标签使能</translation>
    </message>
    <message>
        <source>Tag value</source>
        <translation>标签值</translation>
    </message>
    <message>
        <source>Event mask</source>
        <translation>事件掩码</translation>
    </message>
    <message>
        <source>Event select</source>
        <translation>事件选择</translation>
    </message>
    <message>
        <source>Enable</source>
        <translation>使能</translation>
    </message>
    <message>
        <source>ESCR select</source>
        <translation>ESCR 选择</translation>
    </message>
    <message>
        <source>Active thread</source>
        <translation>活动线程</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Cause of replay</source>
        <translation>重放原因</translation>
    </message>
    <message>
        <source>Kind of micro-operation</source>
        <translation>微操作类型</translation>
    </message>
    <message>
        <source>Pentium 4 (NetBurst)</source>
        <translation>Pentium 4（NetBurst）</translation>
    </message>
    <message>
        <source>%1 As it stands, it cannot be counted. %2 %3</source>
        <translation>%1按当前设置无法对其计数。%2%3</translation>
    </message>
    <message>
        <source>%1 waits for an overflow of counter %2, which counts nothing.</source>
        <translation>%1 在等待计数器 %2 溢出，而该计数器未对任何事件计数。</translation>
    </message>
    <message>
        <source>Count an event with :msr:counter=%1 too, and give it a :preset.</source>
        <translation>请同时用 :msr:counter=%1 对一个事件计数，并为其指定 :preset。</translation>
    </message>
    <message>
        <source>%1 counts tagged micro-operations, and nothing tags them.</source>
        <translation>%1 对带标签的微操作计数，但没有事件为它们打标签。</translation>
    </message>
    <message>
        <source>Count an event such as %1 too.</source>
        <translation>请同时对 %1 之类的事件计数。</translation>
    </message>
    <message>
        <source>%1 needs %2 and %3 at once, and perf has one ESCR for both.</source>
        <translation>%1 同时需要 %2 和 %3，而 perf 只有一个 ESCR 供两者使用。</translation>
    </message>
    <message>
        <source>Leave out one of them, or give :msr to all.</source>
        <translation>请去掉其中一个，或为所有事件加上 :msr。</translation>
    </message>
    <message>
        <source>A later measurement has taken the counters over.</source>
        <translation>计数器已被之后启动的测量接管。</translation>
    </message>
    <message>
        <source>A register cannot be read.</source>
        <translation>有寄存器无法读取。</translation>
    </message>
    <message>
        <source>A register cannot be written.</source>
        <translation>有寄存器无法写入。</translation>
    </message>
    <message>
        <source>Registers that %1 would need are in use (ESCRs %2; counters %3).</source>
        <translation>%1 所需的寄存器已被占用（ESCR：%2；计数器：%3）。</translation>
    </message>
    <message>
        <source>Stop other profilers and hardware events. The NMI watchdog holds a counter until &quot;sudo sysctl kernel.nmi_watchdog=0&quot;.</source>
        <translation>请停止其他性能分析器和硬件事件。NMI 看门狗会占用一个计数器，直到运行“sudo sysctl kernel.nmi_watchdog=0”。</translation>
    </message>
    <message>
        <source>%1 do not fit together: each needs a counter (%2), and an ESCR (%3) holds one event.</source>
        <translation>%1 无法同时计数：每个事件都需要一个计数器（%2），而一个 ESCR（%3）只能容纳一个事件。</translation>
    </message>
    <message>
        <source>Leave out one of them, such as %1. Without :msr they can take turns, and are estimates.</source>
        <translation>请去掉其中一个，例如 %1。不使用 :msr 时它们可以轮流计数，结果为估算值。</translation>
    </message>
    <message>
        <source>%1 and %2 do not fit together: one cause of replay is tagged at a time.</source>
        <translation>%1 和 %2 无法同时计数：一次只能为一种重放原因打标签。</translation>
    </message>
    <message>
        <source>Count %1 in another run.</source>
        <translation>请在另一次运行中对 %1 计数。</translation>
    </message>
    <message>
        <source>%1 goes through the kernel, which does not know the registers that %2 holds.</source>
        <translation>%1 经由内核计数，而内核不知道 %2 占用了哪些寄存器。</translation>
    </message>
    <message>
        <source>Give :msr to both or to neither.</source>
        <translation>请为两者都加上 :msr，或都不加。</translation>
    </message>
    <message>
        <source>If it has one, check that Device Manager lists it as working.</source>
        <translation>如果确有此设备，请确认设备管理器显示它工作正常。</translation>
    </message>
    <message>
        <source>Windows does not give the times of all its CPUs.</source>
        <translation>Windows 未提供全部 CPU 的时间数据。</translation>
    </message>
    <message>
        <source>Run the agent outside any sandbox or compatibility mode.</source>
        <translation>请在沙盒和兼容模式之外运行代理程序。</translation>
    </message>
    <message>
        <source>Switches from one thread to another on all CPUs.</source>
        <translation>所有 CPU 上的线程切换次数。</translation>
    </message>
    <message>
        <source>Soft and hard page faults on all CPUs.</source>
        <translation>所有 CPU 上的软缺页和硬缺页。</translation>
    </message>
    <message>
        <source>Hardware interrupts on all CPUs.</source>
        <translation>所有 CPU 上的硬件中断。</translation>
    </message>
    <message>
        <source>This system counts no context switches, page faults or interrupts.</source>
        <translation>此系统不统计上下文切换、缺页或中断。</translation>
    </message>
    <message>
        <source>Under Wine, use the agent for Linux instead.</source>
        <translation>在 Wine 下，请改用 Linux 版代理程序。</translation>
    </message>
    <message>
        <source>Windows does not give the load of %1.</source>
        <translation>Windows 不提供 %1 的负载。</translation>
    </message>
    <message>
        <source>That needs Windows 10 1709 or later, and the driver of the GPU&apos;s maker.</source>
        <translation>这需要 Windows 10 1709 或更高版本，以及 GPU 厂商的驱动。</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>NVIDIA GPU</translation>
    </message>
    <message>
        <source>The load of its busiest engine, from all programs.</source>
        <translation>其最忙引擎的负载，涵盖所有程序。</translation>
    </message>
    <message>
        <source>The load of the busiest engine of this kind, as Windows books it.</source>
        <translation>此类引擎中最忙者的负载，以 Windows 的统计为准。</translation>
    </message>
    <message>
        <source>This countertop-agent is linked statically, and cannot load NVIDIA&apos;s management library.</source>
        <translation>此 countertop-agent 是静态链接的，无法加载 NVIDIA 管理库。</translation>
    </message>
    <message>
        <source>Use the native build of countertop-agent on this machine instead.</source>
        <translation>请在此机器上改用原生构建的 countertop-agent。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s management library, %1, cannot be loaded.</source>
        <translation>无法加载 NVIDIA 管理库 %1。</translation>
    </message>
    <message>
        <source>Power rails of %1</source>
        <translation>%1 的电源轨</translation>
    </message>
    <message>
        <source>It counts all processes, not only the chosen one.</source>
        <translation>它对所有进程计数，而不只是所选进程。</translation>
    </message>
    <message>
        <source>These events need %1 open files, one for each CPU or thread, and the limit leaves %2.</source>
        <translation>这些事件需要打开 %1 个文件（每个 CPU 或线程一个），而限额只剩 %2 个。</translation>
    </message>
    <message>
        <source>Count fewer, or raise the hard limit that &quot;ulimit -Hn&quot; shows.</source>
        <translation>请减少事件，或提高“ulimit -Hn”显示的硬限制。</translation>
    </message>
    <message>
        <source>The PMU of %1 serves many CPUs and knows no process.</source>
        <translation>%1 的 PMU 为多个 CPU 共用，无法区分进程。</translation>
    </message>
    <message>
        <source>Leave out &quot;:pid&quot;.</source>
        <translation>请去掉“:pid”。</translation>
    </message>
    <message>
        <source>There is no process %1.</source>
        <translation>没有进程 %1。</translation>
    </message>
    <message>
        <source>Choose one that is running.</source>
        <translation>请选择正在运行的进程。</translation>
    </message>
    <message>
        <source>No CPU that counts %1 is online.</source>
        <translation>能对 %1 计数的 CPU 都不在线。</translation>
    </message>
    <message>
        <source>See /sys/devices/system/cpu/online, and whether /proc is mounted.</source>
        <translation>请查看 /sys/devices/system/cpu/online，并确认 /proc 已挂载。</translation>
    </message>
    <message>
        <source>CPU %1 is not online, or does not count this event.</source>
        <translation>CPU %1 不在线，或不能对此事件计数。</translation>
    </message>
    <message>
        <source>The nearest is &quot;:cpu=%1&quot;.</source>
        <translation>最接近的是“:cpu=%1”。</translation>
    </message>
    <message>
        <source>%1 happens in the kernel, so in user mode it would always read 0.</source>
        <translation>%1 发生在内核中，因此在用户态下读数始终为 0。</translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot;.</source>
        <translation>请去掉“:u”。</translation>
    </message>
    <message>
        <source>%1 does not tell user mode from kernel mode.</source>
        <translation>%1 不区分用户态和内核态。</translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot; and &quot;:k&quot;.</source>
        <translation>请去掉“:u”和“:k”。</translation>
    </message>
    <message>
        <source>%1 matches no CPU that is online.</source>
        <translation>%1 不匹配任何在线的 CPU。</translation>
    </message>
    <message>
        <source>Write &quot;:cpu=*&quot;.</source>
        <translation>请写成“:cpu=*”。</translation>
    </message>
    <message>
        <source>%1 stands for over %2 counters.</source>
        <translation>%1 代表的计数器超过 %2 个。</translation>
    </message>
    <message>
        <source>Spell out more of it, as in perf/%1.</source>
        <translation>请写得更具体，例如 perf/%1。</translation>
    </message>
    <message>
        <source>This machine has no PMU &quot;%1&quot;.</source>
        <translation>此机器没有 PMU“%1”。</translation>
    </message>
    <message>
        <source>See whether /sys is mounted.</source>
        <translation>请确认 /sys 已挂载。</translation>
    </message>
    <message>
        <source>The nearest is &quot;%1&quot;.</source>
        <translation>最接近的是“%1”。</translation>
    </message>
    <message>
        <source>The CPU&apos;s event of code %1.</source>
        <translation>事件码为 %1 的 CPU 事件。</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;, unless it is a tracepoint. %2</source>
        <translation>没有事件“%1”，除非它是跟踪点。%2</translation>
    </message>
    <message>
        <source>%1 The nearest other event is perf/%2.</source>
        <translation>%1最接近的其他事件是 perf/%2。</translation>
    </message>
    <message>
        <source>There is no event &quot;%1&quot;.</source>
        <translation>没有事件“%1”。</translation>
    </message>
    <message>
        <source>An event is counted on one CPU or for one process.</source>
        <translation>一个事件只能在一个 CPU 上计数，或针对一个进程计数。</translation>
    </message>
    <message>
        <source>Leave out &quot;:%1&quot;.</source>
        <translation>请去掉“:%1”。</translation>
    </message>
    <message>
        <source>&quot;:%1&quot; names no CPU.</source>
        <translation>“:%1”未指定 CPU。</translation>
    </message>
    <message>
        <source>Write a number, as in &quot;:cpu=0&quot;, or &quot;:cpu=*&quot; for each.</source>
        <translation>请写上编号，例如“:cpu=0”，或用“:cpu=*”表示每个 CPU。</translation>
    </message>
    <message>
        <source>&quot;:%1&quot; names no process.</source>
        <translation>“:%1”未指定进程。</translation>
    </message>
    <message>
        <source>Write a process&apos;s number, as in &quot;:pid=1234&quot;.</source>
        <translation>请写上进程号，例如“:pid=1234”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the id of an event.</source>
        <translation>“%1”不是事件 ID。</translation>
    </message>
    <message>
        <source>Write it like perf/cycles, perf/cycles:u or perf/msr/tsc/.</source>
        <translation>请写成 perf/cycles、perf/cycles:u 或 perf/msr/tsc/ 的形式。</translation>
    </message>
    <message>
        <source>The nearest is &quot;:%1&quot;.</source>
        <translation>最接近的是“:%1”。</translation>
    </message>
    <message>
        <source>%1 on CPU %2</source>
        <translation>%1（CPU %2）</translation>
    </message>
    <message>
        <source>%1 of process %2</source>
        <translation>%1（进程 %2）</translation>
    </message>
    <message>
        <source>%1 (user mode)</source>
        <translation>%1（用户态）</translation>
    </message>
    <message>
        <source>%1 (kernel mode)</source>
        <translation>%1（内核态）</translation>
    </message>
    <message>
        <source>%1 Its PMU counts for the whole machine.</source>
        <translation>%1其 PMU 针对整机计数。</translation>
    </message>
    <message>
        <source>%1 Counted for process %2 and its descendants.</source>
        <translation>%1针对进程 %2 及其后代进程计数。</translation>
    </message>
    <message>
        <source>%1 Counted for the command and its descendants.</source>
        <translation>%1针对该命令及其后代进程计数。</translation>
    </message>
    <message>
        <source>User mode only: kernel.perf_event_paranoid closes the kernel to this user.</source>
        <translation>仅用户态：kernel.perf_event_paranoid 禁止此用户对内核计数。</translation>
    </message>
    <message>
        <source>%1 (user mode only)</source>
        <translation>%1（仅用户态）</translation>
    </message>
    <message>
        <source>%1 User mode only: kernel.perf_event_paranoid closes the kernel to this user.</source>
        <translation>%1仅用户态：kernel.perf_event_paranoid 禁止此用户对内核计数。</translation>
    </message>
    <message>
        <source>Instructions per cycle</source>
        <translation>每周期指令数</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>停顿</translation>
    </message>
    <message>
        <source>Caches</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Instructions retired.</source>
        <translation>已退役的指令。</translation>
    </message>
    <message>
        <source>Clock cycles while a CPU was not halted.</source>
        <translation>CPU 未处于暂停（halt）状态时的时钟周期数。</translation>
    </message>
    <message>
        <source>Address translation</source>
        <translation>地址转换</translation>
    </message>
    <message>
        <source>Accesses to the level 1 data cache.</source>
        <translation>对一级数据缓存的访问。</translation>
    </message>
    <message>
        <source>Misses in the level 1 data cache.</source>
        <translation>一级数据缓存未命中。</translation>
    </message>
    <message>
        <source>Accesses to the level 1 instruction cache.</source>
        <translation>对一级指令缓存的访问。</translation>
    </message>
    <message>
        <source>Misses in the level 1 instruction cache.</source>
        <translation>一级指令缓存未命中。</translation>
    </message>
    <message>
        <source>Accesses to the last-level cache.</source>
        <translation>对末级缓存的访问。</translation>
    </message>
    <message>
        <source>Misses in the last-level cache.</source>
        <translation>末级缓存未命中。</translation>
    </message>
    <message>
        <source>Lookups in the data TLB.</source>
        <translation>数据 TLB 查找。</translation>
    </message>
    <message>
        <source>Misses in the data TLB.</source>
        <translation>数据 TLB 未命中。</translation>
    </message>
    <message>
        <source>Lookups in the instruction TLB.</source>
        <translation>指令 TLB 查找。</translation>
    </message>
    <message>
        <source>Misses in the instruction TLB.</source>
        <translation>指令 TLB 未命中。</translation>
    </message>
    <message>
        <source>Lookups in the branch predictor.</source>
        <translation>分支预测器查找。</translation>
    </message>
    <message>
        <source>Misses in the branch predictor.</source>
        <translation>分支预测器未命中。</translation>
    </message>
    <message>
        <source>Accesses that went to memory.</source>
        <translation>到达内存的访问。</translation>
    </message>
    <message>
        <source>Accesses that went to another NUMA node&apos;s memory.</source>
        <translation>到达其他 NUMA 节点内存的访问。</translation>
    </message>
    <message>
        <source>%1 loads</source>
        <translation>%1 加载</translation>
    </message>
    <message>
        <source>%1 load misses</source>
        <translation>%1 加载未命中</translation>
    </message>
    <message>
        <source>%1 stores</source>
        <translation>%1 存储</translation>
    </message>
    <message>
        <source>%1 store misses</source>
        <translation>%1 存储未命中</translation>
    </message>
    <message>
        <source>%1 prefetches</source>
        <translation>%1 预取</translation>
    </message>
    <message>
        <source>%1 prefetch misses</source>
        <translation>%1 预取未命中</translation>
    </message>
    <message>
        <source>Scheduler</source>
        <translation>调度器</translation>
    </message>
    <message>
        <source>Switches from one task to another.</source>
        <translation>从一个任务切换到另一个任务的次数。</translation>
    </message>
    <message>
        <source>Control group switches</source>
        <translation>控制组切换</translation>
    </message>
    <message>
        <source>Switches to a task of another control group.</source>
        <translation>切换到另一控制组的任务的次数。</translation>
    </message>
    <message>
        <source>Task clock</source>
        <translation>任务时钟</translation>
    </message>
    <message>
        <source>Time on a CPU. Unless a process is counted, idle time is a part of it.</source>
        <translation>在 CPU 上的时间。除非针对进程计数，否则包含空闲时间。</translation>
    </message>
    <message>
        <source>CPU clock time</source>
        <translation>CPU 时钟时间</translation>
    </message>
    <message>
        <source>Time by each CPU&apos;s own clock. Unless a process is counted, idle time is a part of it.</source>
        <translation>按各 CPU 自身时钟计的时间。除非针对进程计数，否则包含空闲时间。</translation>
    </message>
    <message>
        <source>Run &quot;sudo sysctl kernel.perf_event_paranoid=1&quot;. It lasts until the next boot, and lets every local user count their own processes&apos; events, in the kernel too.</source>
        <translation>请运行“sudo sysctl kernel.perf_event_paranoid=1”。该设置在下次启动前有效，并允许所有本地用户对自己进程的事件计数，包括内核中的事件。</translation>
    </message>
    <message>
        <source>The whole machine&apos;s perf events are closed to this user: kernel.perf_event_paranoid is %1.</source>
        <translation>此用户无权使用整机的 perf 事件：kernel.perf_event_paranoid 为 %1。</translation>
    </message>
    <message>
        <source>Count a process of your own with --pid, or run &quot;sudo sysctl kernel.perf_event_paranoid=0&quot;. That lasts until the next boot, and lets every local user count the whole machine&apos;s events.</source>
        <translation>请用 --pid 对您自己的进程计数，或运行“sudo sysctl kernel.perf_event_paranoid=0”。该设置在下次启动前有效，并允许所有本地用户对整机的事件计数。</translation>
    </message>
    <message>
        <source>Events in the kernel are closed to this user: kernel.perf_event_paranoid is 2.</source>
        <translation>此用户无权对内核中的事件计数：kernel.perf_event_paranoid 为 2。</translation>
    </message>
    <message>
        <source>This user may not watch process %1.</source>
        <translation>此用户无权监视进程 %1。</translation>
    </message>
    <message>
        <source>Choose a process of your own, or count it as root.</source>
        <translation>请选择您自己的进程，或以 root 身份对其计数。</translation>
    </message>
    <message>
        <source>The limit on open files leaves no room for perf events.</source>
        <translation>打开文件数已达限制，无法再打开 perf 事件。</translation>
    </message>
    <message>
        <source>Raise the hard limit that &quot;ulimit -Hn&quot; shows.</source>
        <translation>请提高“ulimit -Hn”显示的硬限制。</translation>
    </message>
    <message>
        <source>The kernel cannot count %1.</source>
        <translation>内核无法对 %1 计数。</translation>
    </message>
    <message>
        <source>Leave out &quot;:u&quot; and &quot;:k&quot;: not every PMU tells the modes apart.</source>
        <translation>请去掉“:u”和“:k”：并非每个 PMU 都能区分这两种模式。</translation>
    </message>
    <message>
        <source>The kernel cannot count %1 on this machine.</source>
        <translation>内核无法在此机器上对 %1 计数。</translation>
    </message>
    <message>
        <source>&quot;countertop list&quot; shows the events that it can.</source>
        <translation>“countertop list”会列出它能计数的事件。</translation>
    </message>
    <message>
        <source>Modifiers</source>
        <translation>修饰符</translation>
    </message>
    <message>
        <source>Sets the bits %1 of %2.</source>
        <translation>设置 %2 中掩码 %1 对应的位。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>With neither mode chosen, both are counted where that is allowed.</source>
        <translation>两种模式都未选择时，在允许的情况下对两者都计数。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>作用范围</translation>
    </message>
    <message>
        <source>Counts all that runs on one CPU.</source>
        <translation>对一个 CPU 上运行的所有内容计数。</translation>
    </message>
    <message>
        <source>Counts one process with its threads and descendants.</source>
        <translation>对一个进程及其线程和后代进程计数。</translation>
    </message>
    <message>
        <source>Events of other PMUs</source>
        <translation>其他 PMU 的事件</translation>
    </message>
    <message>
        <source>Added events</source>
        <translation>已添加的事件</translation>
    </message>
    <message>
        <source>An event of the PMU %1.</source>
        <translation>PMU %1 的事件。</translation>
    </message>
    <message>
        <source>Events of %1</source>
        <translation>%1 的事件</translation>
    </message>
    <message>
        <source>%1 is a momentary value, and no count.</source>
        <translation>%1 是瞬时值，不是计数。</translation>
    </message>
    <message>
        <source>Read it with &quot;perf stat&quot;.</source>
        <translation>请用“perf stat”读取。</translation>
    </message>
    <message>
        <source>The event %1 of the PMU %2.</source>
        <translation>PMU %2 的事件 %1。</translation>
    </message>
    <message>
        <source>The event %1 of the PMU %2, counted in &quot;%3&quot;.</source>
        <translation>PMU %2 的事件 %1，以“%3”为单位计数。</translation>
    </message>
    <message>
        <source>The term &quot;%1&quot; goes into %2, which is not supported.</source>
        <translation>参数项“%1”要写入 %2，这不受支持。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请去掉它。</translation>
    </message>
    <message>
        <source>The term &quot;%1&quot; of %2 needs a number that fits.</source>
        <translation>%2 的参数项“%1”需要一个在范围内的数字。</translation>
    </message>
    <message>
        <source>Write from %1=0 to %1=%2.</source>
        <translation>请写成 %1=0 到 %1=%2 之间的值。</translation>
    </message>
    <message>
        <source>The PMU %1 has no event or term &quot;%2&quot;.</source>
        <translation>PMU %1 没有事件或参数项“%2”。</translation>
    </message>
    <message>
        <source>The kernel&apos;s list of tracepoints is closed to this user.</source>
        <translation>此用户无权访问内核的跟踪点列表。</translation>
    </message>
    <message>
        <source>Count them as root.</source>
        <translation>请以 root 身份对其计数。</translation>
    </message>
    <message>
        <source>Tracepoints need tracefs, which is not mounted.</source>
        <translation>跟踪点需要 tracefs，但它尚未挂载。</translation>
    </message>
    <message>
        <source>Run &quot;sudo mount -t tracefs nodev /sys/kernel/tracing&quot;.</source>
        <translation>请运行“sudo mount -t tracefs nodev /sys/kernel/tracing”。</translation>
    </message>
    <message>
        <source>What the kernel&apos;s tracepoint %1 counts: as a rule, its hits.</source>
        <translation>内核跟踪点 %1 的计数：通常是其命中次数。</translation>
    </message>
    <message>
        <source>Tracepoints of %1</source>
        <translation>%1 的跟踪点</translation>
    </message>
    <message>
        <source>&quot;:%1&quot; is out of range for %2.</source>
        <translation>“:%1”超出了 %2 的取值范围。</translation>
    </message>
    <message>
        <source>The highest is &quot;:%1=%2&quot;.</source>
        <translation>最大值为“:%1=%2”。</translation>
    </message>
    <message>
        <source>&quot;:%1&quot; does not go with the rest of %2.</source>
        <translation>“:%1”与 %2 的其余部分不兼容。</translation>
    </message>
    <message>
        <source>%1 needs a mask that suits it.</source>
        <translation>%1 需要合适的掩码。</translation>
    </message>
    <message>
        <source>One choice is perf/%1.</source>
        <translation>例如可以选择 perf/%1。</translation>
    </message>
    <message>
        <source>libpfm4 cannot encode %1 for this kernel.</source>
        <translation>libpfm4 无法为此内核编码 %1。</translation>
    </message>
    <message>
        <source>See whether its PMU is in /sys/bus/event_source/devices.</source>
        <translation>请查看其 PMU 是否在 /sys/bus/event_source/devices 中。</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 没有响应。</translation>
    </message>
    <message>
        <source>Its counters appear once it does. If it never does, see the system log, and reload its driver or reboot.</source>
        <translation>它响应后，其计数器就会出现。如果始终没有响应，请查看系统日志，并重新加载其驱动或重启。</translation>
    </message>
    <message>
        <source>A counter needs an &quot;id&quot;: up to 200 bytes of text, without @.</source>
        <translation>计数器需要 &quot;id&quot;：最多 200 字节的文本，不含 @。</translation>
    </message>
    <message>
        <source>%1 needs a &quot;kind&quot;: &quot;level&quot; for a value that holds, or &quot;amount&quot; for what accrues.</source>
        <translation>%1 需要 &quot;kind&quot;：持续保持的值用 &quot;level&quot;，累积的量用 &quot;amount&quot;。</translation>
    </message>
    <message>
        <source>%1 needs a &quot;unit&quot; without a prefix: count, J, W, Hz, B, s, V, A, °C, %, dBm or RPM.</source>
        <translation>%1 需要不带词头的 &quot;unit&quot;：count、J、W、Hz、B、s、V、A、°C、%、dBm 或 RPM。</translation>
    </message>
    <message>
        <source>The &quot;role&quot; of %1 is unknown or does not suit its unit; leave it out.</source>
        <translation>%1 的 &quot;role&quot; 未知或与其单位不符；请去掉它。</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Sent by a stream.</source>
        <translation>由数据流发送。</translation>
    </message>
    <message>
        <source>The line is longer than 2 MiB. End each JSON object with a newline, and spread a long list of counters over several lines.</source>
        <translation>该行超过 2 MiB。请在每个 JSON 对象后换行，并将较长的计数器列表分成多行。</translation>
    </message>
    <message>
        <source>Its time lies far beyond that of the lines around it, so the line is left out.</source>
        <translation>该行的时间远超前后各行，已略去。</translation>
    </message>
    <message>
        <source>The last line is cut off, and is left out.</source>
        <translation>最后一行被截断，已略去。</translation>
    </message>
    <message>
        <source>The line is not one JSON object, and is left out.</source>
        <translation>该行不是单个 JSON 对象，已略去。</translation>
    </message>
    <message>
        <source>No stream has begun within 10,000 lines; its first line is {&quot;countertop&quot;: 1}.</source>
        <translation>在 10,000 行内未见数据流开始；其第一行应为 {&quot;countertop&quot;: 1}。</translation>
    </message>
    <message>
        <source>&quot;counters&quot; and &quot;values&quot; need a line each; these values are left out.</source>
        <translation>&quot;counters&quot; 和 &quot;values&quot; 须各占一行；这些值已略去。</translation>
    </message>
    <message>
        <source>The stream has format %1, and this Countertop reads up to %2; update Countertop.</source>
        <translation>数据流的格式版本为 %1，而此 Countertop 最高支持 %2；请更新 Countertop。</translation>
    </message>
    <message>
        <source>&quot;countertop&quot; has to be the number of the stream&apos;s format: {&quot;countertop&quot;: 1}.</source>
        <translation>&quot;countertop&quot; 必须是数据流的格式版本号：{&quot;countertop&quot;: 1}。</translation>
    </message>
    <message>
        <source>&quot;counters&quot; has to be a list, such as [{&quot;id&quot;: &quot;plug/power&quot;, &quot;kind&quot;: &quot;level&quot;, &quot;unit&quot;: &quot;W&quot;}].</source>
        <translation>&quot;counters&quot; 必须是列表，例如 [{&quot;id&quot;: &quot;plug/power&quot;, &quot;kind&quot;: &quot;level&quot;, &quot;unit&quot;: &quot;W&quot;}]。</translation>
    </message>
    <message>
        <source>The stream has more than 20,000 counters; send fewer.</source>
        <translation>数据流中的计数器超过 20,000 个；请减少发送的数量。</translation>
    </message>
    <message>
        <source>%1 keeps its first kind and unit; give the new counter another id.</source>
        <translation>%1 保持其最初的类型和单位；请为新计数器使用其他 ID。</translation>
    </message>
    <message>
        <source>Its time lies more than a year from the line before, so the line is left out.</source>
        <translation>该行的时间与上一行相差一年以上，已略去。</translation>
    </message>
    <message>
        <source>The line has no &quot;t&quot;, a number of nanoseconds below 4e18, and is left out.</source>
        <translation>该行没有 &quot;t&quot;（小于 4e18 的纳秒数），已略去。</translation>
    </message>
    <message>
        <source>Its time goes backwards, so the line is left out; use a clock that only goes forward.</source>
        <translation>该行的时间发生倒退，已略去；请使用单调递增的时钟。</translation>
    </message>
    <message>
        <source>&quot;values&quot; has to be an object, such as {&quot;plug/power&quot;: 40.5}.</source>
        <translation>&quot;values&quot; 必须是对象，例如 {&quot;plug/power&quot;: 40.5}。</translation>
    </message>
    <message>
        <source>%1 is unknown, so its value is left out; declare it in a &quot;counters&quot; line first.</source>
        <translation>%1 未知，其值已略去；请先在 &quot;counters&quot; 行中声明它。</translation>
    </message>
    <message>
        <source>The value of %1 is not a number of up to 1e30, and leaves a gap.</source>
        <translation>%1 的值不是 1e30 以内的数字，已留作缺口。</translation>
    </message>
    <message>
        <source>The row has no length, an unknown counter or no number, and is left out.</source>
        <translation>该行没有时长、含有未知计数器或没有数字，已略去。</translation>
    </message>
    <message>
        <source>A &quot;mark&quot; has to be text, and this one is left out.</source>
        <translation>&quot;mark&quot; 必须是文本，此标记已略去。</translation>
    </message>
    <message>
        <source>The stream has more than 100,000 marks; send what is so frequent as a counter.</source>
        <translation>数据流中的标记超过 100,000 个；如此频繁的内容请作为计数器发送。</translation>
    </message>
    <message>
        <source>The mark is cut to 4,000 bytes.</source>
        <translation>该标记已截短至 4,000 字节。</translation>
    </message>
    <message>
        <source>The whole stream lasts under 0.1 ms; check that &quot;t&quot; is in nanoseconds.</source>
        <translation>整个数据流持续不到 0.1 ms；请确认 &quot;t&quot; 以纳秒为单位。</translation>
    </message>
    <message>
        <source>Faults in all: %1.</source>
        <translation>错误总数：%1。</translation>
    </message>
    <message>
        <source>More than 100,000 lines fall into one second; check that &quot;t&quot; is in nanoseconds and moves on, or send fewer.</source>
        <translation>一秒内的行数超过 100,000；请确认 &quot;t&quot; 以纳秒为单位且在递增，或减少发送的行数。</translation>
    </message>
    <message>
        <source>From here on, faults are only counted.</source>
        <translation>此后的错误只计数，不再列出。</translation>
    </message>
    <message>
        <source>Free memory, and caches that can be dropped at once.</source>
        <translation>空闲内存，以及可立即释放的缓存。</translation>
    </message>
    <message>
        <source>The stream lasts for more than ten years; check its times.</source>
        <translation>数据流持续超过十年；请检查其时间。</translation>
    </message>
    <message>
        <source>The Adreno with the id %1 is unknown, and so are its counters.</source>
        <translation>ID 为 %1 的 Adreno 未知，其计数器也未知。</translation>
    </message>
    <message>
        <source>A newer Countertop may know it.</source>
        <translation>较新版本的 Countertop 或许能识别它。</translation>
    </message>
    <message>
        <source>GPU top clock</source>
        <translation>GPU 最高频率</translation>
    </message>
    <message>
        <source>The highest clock that the GPU can be set to.</source>
        <translation>GPU 可设定的最高频率。</translation>
    </message>
    <message>
        <source>Shader cores</source>
        <translation>着色器核心</translation>
    </message>
    <message>
        <source>How many this model has, as Mesa reckons.</source>
        <translation>此型号的着色器核心数，以 Mesa 的数据为准。</translation>
    </message>
    <message>
        <source>This driver does not offer the %1 group.</source>
        <translation>此驱动不提供 %1 组。</translation>
    </message>
    <message>
        <source>&apos;countertop list&apos; shows the groups that it does.</source>
        <translation>“countertop list”会列出它提供的组。</translation>
    </message>
    <message>
        <source>The driver or other programs hold all slots of the %1 group.</source>
        <translation>%1 组的所有槽位都被驱动或其他程序占用。</translation>
    </message>
    <message>
        <source>What they count can be read too, and &apos;countertop list&apos; shows it.</source>
        <translation>它们正在计数的内容也可以读取，“countertop list”会将其列出。</translation>
    </message>
    <message>
        <source>GPU busy, of its top clock</source>
        <translation>GPU 忙碌率（相对最高频率）</translation>
    </message>
    <message>
        <source>Busy cycles as a share of the top clock, not of the time: fully busy at half speed reads 50 %. The driver&apos;s own figure cannot be read here. Reading this wakes the GPU.</source>
        <translation>忙碌周期相对于最高频率的占比，而非时间占比：半速满载时读数为 50 %。这里无法读取驱动自己的数值。读取此项会唤醒 GPU。</translation>
    </message>
    <message>
        <source>KGSL offers none of the %1&apos;s counters.</source>
        <translation>KGSL 不提供 %1 的任何计数器。</translation>
    </message>
    <message>
        <source>They can be counted from the 5xx generation on, unless SELinux forbids it.</source>
        <translation>从 5xx 代起可以计数，除非被 SELinux 禁止。</translation>
    </message>
    <message>
        <source>The msm driver has no counters for the %1.</source>
        <translation>msm 驱动没有 %1 的计数器。</translation>
    </message>
    <message>
        <source>It has them from the 6xx generation on, and KGSL from the 5xx.</source>
        <translation>它从 6xx 代起提供计数器，KGSL 则从 5xx 代起提供。</translation>
    </message>
    <message>
        <source>This kernel&apos;s msm driver has no counter stream.</source>
        <translation>此内核的 msm 驱动没有计数器数据流。</translation>
    </message>
    <message>
        <source>It needs Linux 7.2 or later.</source>
        <translation>需要 Linux 7.2 或更高版本。</translation>
    </message>
    <message>
        <source>Adreno counters</source>
        <translation>Adreno 计数器</translation>
    </message>
    <message>
        <source>This machine has no Adreno GPU.</source>
        <translation>此机器没有 Adreno GPU。</translation>
    </message>
    <message>
        <source>Use --connect to read one that has, such as a phone.</source>
        <translation>请用 --connect 读取带有它的机器，例如手机。</translation>
    </message>
    <message>
        <source>Countable %1 of the GPU&apos;s %2 (%3), for all programs together.</source>
        <translation>GPU 的 %2（%3）的可计数项 %1，为所有程序的合计。</translation>
    </message>
    <message>
        <source>Adreno %1</source>
        <translation>Adreno %1</translation>
    </message>
    <message>
        <source>The %1 has no countable %2.</source>
        <translation>%1 没有可计数项 %2。</translation>
    </message>
    <message>
        <source>The nearest is %1; &apos;countertop list --hardware %2&apos; shows them all.</source>
        <translation>最接近的是 %1；“countertop list --hardware %2”会列出全部。</translation>
    </message>
    <message>
        <source>There is no catalogue of the %1&apos;s counters.</source>
        <translation>没有 %1 的计数器目录。</translation>
    </message>
    <message>
        <source>These generations have one: %1.</source>
        <translation>以下各代有目录：%1。</translation>
    </message>
    <message>
        <source>%1 refuses: %2.</source>
        <translation>%1 拒绝了请求：%2。</translation>
    </message>
    <message>
        <source>Run as root, or as a user who may open it.</source>
        <translation>请以 root 或有权打开它的用户身份运行。</translation>
    </message>
    <message>
        <source>See the kernel&apos;s log for what its driver says.</source>
        <translation>请在内核日志中查看其驱动给出的信息。</translation>
    </message>
    <message>
        <source>Another program has taken slots of the %1 group.</source>
        <translation>另一个程序占用了 %1 组的槽位。</translation>
    </message>
    <message>
        <source>End the other profiler; counting goes on once they are free.</source>
        <translation>请结束另一个性能分析器；槽位空出后将继续计数。</translation>
    </message>
    <message>
        <source>KGSL&apos;s switch for performance counters is off.</source>
        <translation>KGSL 的性能计数器开关已关闭。</translation>
    </message>
    <message>
        <source>As root, run &quot;echo 1 &gt; /sys/class/kgsl/kgsl-3d0/perfcounter&quot;, which restarts the GPU.</source>
        <translation>请以 root 身份运行“echo 1 &gt; /sys/class/kgsl/kgsl-3d0/perfcounter”，这会重启 GPU。</translation>
    </message>
    <message>
        <source>%1 sent a sample of the wrong length.</source>
        <translation>%1 发送了长度错误的样本。</translation>
    </message>
    <message>
        <source>Its stream is opened anew.</source>
        <translation>将重新打开其数据流。</translation>
    </message>
    <message>
        <source>The GPU&apos;s counters show what all users do, and need CAP_PERFMON.</source>
        <translation>GPU 的计数器会反映所有用户的活动，因此需要 CAP_PERFMON。</translation>
    </message>
    <message>
        <source>Run as root, or &quot;sudo setcap cap_perfmon=ep&quot; on countertop-agent and connect to that.</source>
        <translation>请以 root 身份运行，或对 countertop-agent 执行“sudo setcap cap_perfmon=ep”后连接到它。</translation>
    </message>
    <message>
        <source>Another program has the GPU&apos;s only counter stream.</source>
        <translation>另一个程序占用了 GPU 唯一的计数器数据流。</translation>
    </message>
    <message>
        <source>End the other profiler; counting goes on once it is free.</source>
        <translation>请结束另一个性能分析器；数据流空出后将继续计数。</translation>
    </message>
    <message>
        <source>Other programs have reserved the slots.</source>
        <translation>其他程序已预留这些槽位。</translation>
    </message>
    <message>
        <source>End those that query performance counters; counting goes on once they are free.</source>
        <translation>请结束正在查询性能计数器的程序；槽位空出后将继续计数。</translation>
    </message>
    <message>
        <source>This kernel&apos;s msm driver has no counter tables for this GPU.</source>
        <translation>此内核的 msm 驱动没有此 GPU 的计数器表。</translation>
    </message>
    <message>
        <source>A newer kernel may have them.</source>
        <translation>较新的内核或许会有。</translation>
    </message>
    <message>
        <source>Video engine load (amvx)</source>
        <translation>视频引擎负载（amvx）</translation>
    </message>
    <message>
        <source>Only root can read debugfs. Use Unlock, or run the agent as root.</source>
        <translation>只有 root 能读取 debugfs。请使用“解锁”，或以 root 身份运行代理程序。</translation>
    </message>
    <message>
        <source>Run &quot;sudo mount -t debugfs none /sys/kernel/debug&quot;. If it is mounted, this build of the driver publishes no load.</source>
        <translation>请运行“sudo mount -t debugfs none /sys/kernel/debug”。如果已挂载，则说明此构建版本的驱动不提供负载。</translation>
    </message>
    <message>
        <source>Mali video engine</source>
        <translation>Mali 视频引擎</translation>
    </message>
    <message>
        <source>Video engine connected</source>
        <translation>视频引擎已连接</translation>
    </message>
    <message>
        <source>Video engine disconnected</source>
        <translation>视频引擎已断开</translation>
    </message>
    <message>
        <source>The video engine&apos;s raw stream ends here: %1</source>
        <translation>视频引擎的原始数据流到此结束：%1</translation>
    </message>
    <message>
        <source>%1. It stays a gap: the engine is asked for it, but the format of the answer has no public definition.</source>
        <translation>%1。此项始终为缺口：虽会向引擎请求，但其响应格式没有公开定义。</translation>
    </message>
    <message>
        <source>Mali-V500, not decoded</source>
        <translation>Mali-V500，未解码</translation>
    </message>
    <message>
        <source>The engine&apos;s answer has no public definition, so there are no values; mali-video/received counts its bytes, and --mali-video-raw keeps them.</source>
        <translation>引擎的响应没有公开定义，因此没有数值；mali-video/received 统计其字节数，--mali-video-raw 可保存这些字节。</translation>
    </message>
    <message>
        <source>Bytes received</source>
        <translation>接收的字节数</translation>
    </message>
    <message>
        <source>What a Mali-V500&apos;s instrumentation sends, which is not video and cannot be decoded. It is asked for the selected entries, or for all if none is.</source>
        <translation>Mali-V500 的监测接口发送的内容，它不是视频，也无法解码。会向其请求所选条目；未选择时请求全部条目。</translation>
    </message>
    <message>
        <source>Video engine</source>
        <translation>视频引擎</translation>
    </message>
    <message>
        <source>Whether a Mali-V500&apos;s instrumentation is connected. It is there only while a program uses the engine through an instrumented library.</source>
        <translation>Mali-V500 的监测接口是否已连接。仅当有程序通过带监测功能的库使用该引擎时，此接口才存在。</translation>
    </message>
    <message>
        <source>Video engine load</source>
        <translation>视频引擎负载</translation>
    </message>
    <message>
        <source>The share of the last second that the video engine was busy, from the amvx driver of the Mali-V500&apos;s successors.</source>
        <translation>最近一秒内视频引擎处于忙碌状态的时间占比，来自 Mali-V500 后续型号的 amvx 驱动。</translation>
    </message>
    <message>
        <source>Give gator&apos;s events-Mali-V500.xml, or a file like it of up to 16 MiB with up to 1,000 entries.</source>
        <translation>请提供 gator 的 events-Mali-V500.xml，或不超过 16 MiB、最多 1,000 个条目的同类文件。</translation>
    </message>
    <message>
        <source>%1, line %2: the event is cut off, or lacks a quote.</source>
        <translation>%1，第 %2 行：事件被截断，或缺少引号。</translation>
    </message>
    <message>
        <source>%1, line %2: %3 does not end in cnt, evn or act and a number.</source>
        <translation>%1，第 %2 行：%3 不是以 cnt、evn 或 act 加数字结尾。</translation>
    </message>
    <message>
        <source>%1 has too many entries.</source>
        <translation>%1 的条目过多。</translation>
    </message>
    <message>
        <source>%1 has no event whose counter begins with ARM_Mali-V500_.</source>
        <translation>%1 中没有计数器名以 ARM_Mali-V500_ 开头的事件。</translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>A raw stream replaces no file; remove it, or choose another name.</source>
        <translation>原始数据流不会替换任何文件；请删除该文件，或换一个名称。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be made.</source>
        <translation>无法创建“%1”。</translation>
    </message>
    <message>
        <source>Name a file in a folder that you may write to.</source>
        <translation>请指定一个位于您有写入权限的文件夹中的文件。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a socket.</source>
        <translation>“%1”不能用作套接字名称。</translation>
    </message>
    <message>
        <source>Give from 1 to 90 bytes.</source>
        <translation>长度应为 1 到 90 字节。</translation>
    </message>
    <message>
        <source>There is no Mali video engine here: no /dev/mv500, and no amvx driver.</source>
        <translation>这里没有 Mali 视频引擎：既没有 /dev/mv500，也没有 amvx 驱动。</translation>
    </message>
    <message>
        <source>Load its driver, or use --connect to reach a device that has one.</source>
        <translation>请加载其驱动，或用 --connect 连接带有它的设备。</translation>
    </message>
    <message>
        <source>The Mali video engine has no %1.</source>
        <translation>Mali 视频引擎没有 %1。</translation>
    </message>
    <message>
        <source>It has cnt0 to cnt20, evn0 to evn4, act0, act1, received, connected and load, each after mali-video/.</source>
        <translation>它有 cnt0 到 cnt20、evn0 到 evn4、act0、act1、received、connected 和 load，均以 mali-video/ 为前缀。</translation>
    </message>
    <message>
        <source>Mali video engine (V500)</source>
        <translation>Mali 视频引擎（V500）</translation>
    </message>
    <message>
        <source>SP_daemon sends no GPU counters. They need the vendor&apos;s plug-in libgameservice_gpucounter_plugin.z.so; without it, leave out -gc.</source>
        <translation>SP_daemon 未发送 GPU 计数器。这些计数器需要厂商的插件 libgameservice_gpucounter_plugin.z.so；如果没有该插件，请去掉 -gc。</translation>
    </message>
    <message>
        <source>SP_daemon has broken off; check the cable, and that no other SP_daemon was started, which would end this one.</source>
        <translation>SP_daemon 已中断；请检查线缆，并确认没有启动另一个 SP_daemon（那会结束当前这个）。</translation>
    </message>
    <message>
        <source>SP_daemon refuses its options (%1); &apos;SP_daemon --help&apos; lists those that it has.</source>
        <translation>SP_daemon 拒绝了给定的选项（%1）；“SP_daemon --help”会列出它支持的选项。</translation>
    </message>
    <message>
        <source>SP_daemon refuses to run (%1); turn on developer mode in the device&apos;s settings.</source>
        <translation>SP_daemon 拒绝运行（%1）；请在设备的设置中开启开发者模式。</translation>
    </message>
    <message>
        <source>SP_daemon has ended without printing anything; give it a number of rounds and what to read, as in &apos;SP_daemon -N 3600 -g -p&apos;.</source>
        <translation>SP_daemon 已结束，但没有任何输出；请指定轮数和要读取的内容，例如“SP_daemon -N 3600 -g -p”。</translation>
    </message>
    <message>
        <source>SmartPerf has no %1.</source>
        <translation>SmartPerf 没有 %1。</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <translation>最接近的是 %1。</translation>
    </message>
    <message>
        <source>SmartPerf (OpenHarmony&apos;s SP_daemon)</source>
        <translation>SmartPerf（OpenHarmony 的 SP_daemon）</translation>
    </message>
    <message>
        <source>GPU work</source>
        <translation>GPU 工作量</translation>
    </message>
    <message>
        <source>GPU active</source>
        <translation>GPU 活动</translation>
    </message>
    <message>
        <source>Probably the GPU&apos;s active cycles. The daemon names no unit, so it is a plain count.</source>
        <translation>可能是 GPU 的活动周期数。守护进程未给出单位，因此按纯计数处理。</translation>
    </message>
    <message>
        <source>Draw calls</source>
        <translation>绘制调用</translation>
    </message>
    <message>
        <source>The draw calls that the GPU took.</source>
        <translation>GPU 接收的绘制调用。</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>图元</translation>
    </message>
    <message>
        <source>The primitives that the GPU took.</source>
        <translation>GPU 接收的图元。</translation>
    </message>
    <message>
        <source>Vertices</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>The vertices that the GPU took.</source>
        <translation>GPU 接收的顶点。</translation>
    </message>
    <message>
        <source>GPU instructions</source>
        <translation>GPU 指令数</translation>
    </message>
    <message>
        <source>Presumably the GPU&apos;s instructions; the daemon does not say.</source>
        <translation>推测为 GPU 的指令数；守护进程未作说明。</translation>
    </message>
    <message>
        <source>GPU load (counters)</source>
        <translation>GPU 负载（计数器）</translation>
    </message>
    <message>
        <source>The GPU&apos;s load, from the vendor&apos;s counter plug-in.</source>
        <translation>GPU 的负载，来自厂商的计数器插件。</translation>
    </message>
    <message>
        <source>Vertex load</source>
        <translation>顶点负载</translation>
    </message>
    <message>
        <source>The GPU&apos;s load from vertex work.</source>
        <translation>顶点处理产生的 GPU 负载。</translation>
    </message>
    <message>
        <source>Fragment load</source>
        <translation>片元负载</translation>
    </message>
    <message>
        <source>The GPU&apos;s load from fragment work.</source>
        <translation>片元处理产生的 GPU 负载。</translation>
    </message>
    <message>
        <source>Compute load</source>
        <translation>计算负载</translation>
    </message>
    <message>
        <source>The GPU&apos;s load from compute work.</source>
        <translation>计算任务产生的 GPU 负载。</translation>
    </message>
    <message>
        <source>Texture load</source>
        <translation>纹理负载</translation>
    </message>
    <message>
        <source>The load of the GPU&apos;s texturing.</source>
        <translation>GPU 纹理处理的负载。</translation>
    </message>
    <message>
        <source>GPU memory traffic</source>
        <translation>GPU 内存流量</translation>
    </message>
    <message>
        <source>GPU memory reads</source>
        <translation>GPU 内存读取</translation>
    </message>
    <message>
        <source>What the GPU read, in bytes or a multiple. The daemon names no unit, so it is a plain count.</source>
        <translation>GPU 读取的数据量，单位为字节或其倍数。守护进程未给出单位，因此按纯计数处理。</translation>
    </message>
    <message>
        <source>GPU memory writes</source>
        <translation>GPU 内存写入</translation>
    </message>
    <message>
        <source>What the GPU wrote, in bytes or a multiple. The daemon names no unit, so it is a plain count.</source>
        <translation>GPU 写入的数据量，单位为字节或其倍数。守护进程未给出单位，因此按纯计数处理。</translation>
    </message>
    <message>
        <source>GPU memory bandwidth used</source>
        <translation>GPU 内存带宽占用</translation>
    </message>
    <message>
        <source>The share of the memory&apos;s bandwidth that the GPU used. Only gpu_counter.csv has it; the daemon does not print it.</source>
        <translation>GPU 所用内存带宽的占比。仅 gpu_counter.csv 中有此项；守护进程不会输出它。</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>电池</translation>
    </message>
    <message>
        <source>Battery power</source>
        <translation>电池功率</translation>
    </message>
    <message>
        <source>The battery&apos;s current times its voltage, without a sign.</source>
        <translation>电池电流与电压之积，不带正负号。</translation>
    </message>
    <message>
        <source>It flows out of the battery or into it, and is the device&apos;s draw only with no cable plugged in.</source>
        <translation>它可能流出或流入电池，仅在未插线缆时才等于设备的功耗。</translation>
    </message>
    <message>
        <source>Battery current</source>
        <translation>电池电流</translation>
    </message>
    <message>
        <source>The battery&apos;s current, taken to be in mA. Its sign is the vendor&apos;s. Over 50 A is a gap.</source>
        <translation>电池的电流，单位按 mA 处理。正负号由厂商定义。超过 50 A 记为缺口。</translation>
    </message>
    <message>
        <source>Battery voltage</source>
        <translation>电池电压</translation>
    </message>
    <message>
        <source>GPU load (driver)</source>
        <translation>GPU 负载（驱动）</translation>
    </message>
    <message>
        <source>The GPU&apos;s load, as the system has it.</source>
        <translation>系统给出的 GPU 负载。</translation>
    </message>
    <message>
        <source>GPU clock</source>
        <translation>GPU 频率</translation>
    </message>
    <message>
        <source>The GPU&apos;s clock.</source>
        <translation>GPU 的频率。</translation>
    </message>
    <message>
        <source>Memory clock</source>
        <translation>内存频率</translation>
    </message>
    <message>
        <source>Main memory&apos;s clock.</source>
        <translation>主内存的频率。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>The frames that the watched application shows a second.</source>
        <translation>被监视的应用每秒显示的帧数。</translation>
    </message>
    <message>
        <source>Refresh rate</source>
        <translation>刷新率</translation>
    </message>
    <message>
        <source>The display&apos;s refresh rate.</source>
        <translation>显示屏的刷新率。</translation>
    </message>
    <message>
        <source>Longest frame</source>
        <translation>最长帧</translation>
    </message>
    <message>
        <source>The longest of each round&apos;s frame times, which the daemon calls fpsJitters.</source>
        <translation>每轮帧时间中的最大值，守护进程将这些帧时间称为 fpsJitters。</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>What the device received.</source>
        <translation>设备接收的数据量。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>What the device sent.</source>
        <translation>设备发送的数据量。</translation>
    </message>
    <message>
        <source>The clock of CPU %1.</source>
        <translation>CPU %1 的频率。</translation>
    </message>
    <message>
        <source>The share of time that CPU %1 was busy or waited for I/O.</source>
        <translation>CPU %1 处于忙碌状态或等待 I/O 的时间占比。</translation>
    </message>
    <message>
        <source>A share of CPU time, under the daemon&apos;s name.</source>
        <translation>CPU 时间的一项占比，沿用守护进程给出的名称。</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>The temperature of this thermal zone.</source>
        <translation>此温区的温度。</translation>
    </message>
    <message>
        <source>Memory of the device.</source>
        <translation>设备的内存。</translation>
    </message>
    <message>
        <source>Memory of the watched application.</source>
        <translation>被监视的应用的内存。</translation>
    </message>
    <message>
        <source>A number of SP_daemon&apos;s, in a unit that is not known.</source>
        <translation>SP_daemon 给出的数值，单位未知。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>A round without a timestamp in milliseconds is left out.</source>
        <translation>没有毫秒时间戳的一轮数据已略去。</translation>
    </message>
    <message>
        <source>The device&apos;s clock has been set; the timeline goes on without a step.</source>
        <translation>设备的时钟被调整过；时间线保持连续，不会跳变。</translation>
    </message>
    <message>
        <source>SP_daemon says: %1</source>
        <translation>SP_daemon 报告：%1</translation>
    </message>
    <message>
        <source>%1 is no number in its usual range and unit, and leaves a gap.</source>
        <translation>%1 不是其通常范围和单位下的数字，已留作缺口。</translation>
    </message>
    <message>
        <source>A record of gpuCounterData is not twelve whole numbers and a semicolon, and leaves a gap.</source>
        <translation>gpuCounterData 的一条记录不是十二个整数加一个分号，已留作缺口。</translation>
    </message>
    <message>
        <source>There are more than 2,000 keys; the rest are left out.</source>
        <translation>键超过 2,000 个；其余的已略去。</translation>
    </message>
    <message>
        <source>&quot;since&quot; has to be a time before &quot;t&quot;, so this mark is no range.</source>
        <translation>&quot;since&quot; 必须是早于 &quot;t&quot; 的时间，因此该标记不是区间。</translation>
    </message>
    <message>
        <source>Derived</source>
        <translation>派生</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>A column for each counter, for spreadsheets and scripts.</source>
        <translation>每个计数器一列，适用于电子表格和脚本。</translation>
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
        <translation>带时间戳的总量和瞬时值（gauge），用于回填 Prometheus。</translation>
    </message>
    <message>
        <source>Perfetto trace</source>
        <translation>Perfetto 跟踪</translation>
    </message>
    <message>
        <source>Counter tracks, markers and named ranges, for ui.perfetto.dev.</source>
        <translation>计数器轨道、标记和命名区间，适用于 ui.perfetto.dev。</translation>
    </message>
    <message>
        <source>SmartPerf GPU counters</source>
        <translation>SmartPerf GPU 计数器</translation>
    </message>
    <message>
        <source>The gpu_counter.csv of OpenHarmony&apos;s SP_daemon, for the tools that read it.</source>
        <translation>OpenHarmony 的 SP_daemon 所用的 gpu_counter.csv，适用于能读取它的工具。</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Memory and data</source>
        <translation>内存和数据</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Loads and shares</source>
        <translation>负载和占比</translation>
    </message>
    <message>
        <source>The log does not say how long a row lasts, so its totals and rates assume %1; give the true time with --interval.</source>
        <translation>日志未说明每行持续多久，因此其总量和速率按 %1 计算；请用 --interval 给出实际时长。</translation>
    </message>
    <message>
        <source>“%1” in a log of %2.</source>
        <translation>%2 日志中的“%1”。</translation>
    </message>
    <message>
        <source>The log has only some of the frames, so their number is an estimate (≈) from their times.</source>
        <translation>日志只包含部分帧，因此帧数是根据帧时间得出的估算值（≈）。</translation>
    </message>
    <message>
        <source>Its unit is %1. Its means are weighted by time, as the table has no totals to divide.</source>
        <translation>单位为 %1。由于表格中没有可相除的总量，平均值按时间加权。</translation>
    </message>
    <message>
        <source>What the GPUs outside the processors draw; one that sleeps adds nothing. Made of %1.</source>
        <translation>处理器之外的 GPU 的功耗；休眠的 GPU 不计入。由 %1 构成。</translation>
    </message>
    <message>
        <source>The load of the busiest of the GPUs in sight. Made of %1.</source>
        <translation>可见 GPU 中最繁忙者的负载。由 %1 构成。</translation>
    </message>
    <message>
        <source>What the processors&apos; own rails or meters show. Made of %1.</source>
        <translation>处理器自身的供电轨或功率计的读数。由 %1 构成。</translation>
    </message>
    <message>
        <source>What the whole machine draws, as a mean over the last %1 s. Measured by %2.</source>
        <translation>整机功耗，取最近 %1 秒的平均值。由 %2 测量。</translation>
    </message>
    <message>
        <source>The share of time that the CPUs with this idle state were asked to spend in it. It is booked when a CPU wakes, so it comes up to five seconds late.</source>
        <translation>具有此空闲状态的 CPU 被要求处于该状态的时间占比。它在 CPU 唤醒时才记入，因此最多晚五秒。</translation>
    </message>
    <message>
        <source>The share of time throttled for heat. A spell shows once it has ended.</source>
        <translation>因过热而降频的时间占比。每段降频在结束后显示。</translation>
    </message>
    <message>
        <source>CAP_PERFMON does not open perf events on this kernel while kernel.perf_event_paranoid is %1.</source>
        <translation>当 kernel.perf_event_paranoid 为 %1 时，CAP_PERFMON 在此内核上无法打开 perf 事件。</translation>
    </message>
    <message>
        <source>Run &quot;sudo sysctl kernel.perf_event_paranoid=2&quot;, and put that into /etc/sysctl.d to keep it. It lets every local user count their own processes&apos; events.</source>
        <translation>请运行 &quot;sudo sysctl kernel.perf_event_paranoid=2&quot;，并写入 /etc/sysctl.d 以便保留。这样每个本地用户都能统计自己进程的事件。</translation>
    </message>
    <message>
        <source>This chip&apos;s firmware or driver garbles the figure, so it is in no total. RAPL has the right one.</source>
        <translation>此芯片的固件或驱动给出的数值有误，因此不计入任何总量。RAPL 提供正确的数值。</translation>
    </message>
    <message>
        <source>The GPU at %1 is out of this process&apos;s reach, so it is in no total.</source>
        <translation>此进程无法访问位于 %1 的 GPU，因此它不计入任何总量。</translation>
    </message>
    <message>
        <source>A container or a batch job reaches only the GPUs that it was given; ask for it there.</source>
        <translation>容器或批处理作业只能访问分配给它的 GPU；请在那里申请。</translation>
    </message>
    <message>
        <source>The share of time that these units of the multiprocessors were busy.</source>
        <translation>多处理器中这些单元繁忙的时间占比。</translation>
    </message>
    <message>
        <source>The bytes that crossed this link.</source>
        <translation>经过此链路的字节数。</translation>
    </message>
    <message>
        <source>%1 multiprocessors busy</source>
        <translation>%1 多处理器繁忙度</translation>
    </message>
    <message>
        <source>The share of the multiprocessors that had work. One alone makes the GPU&apos;s load 100 %.</source>
        <translation>有任务的多处理器所占比例。只要一个在工作，GPU 负载就是 100 %。</translation>
    </message>
    <message>
        <source>%1 occupancy</source>
        <translation>%1 占用率</translation>
    </message>
    <message>
        <source>The warps that were active, of the most there can be.</source>
        <translation>活动线程束占最大可能数量的比例。</translation>
    </message>
    <message>
        <source>%1 tensor units</source>
        <translation>%1 张量单元</translation>
    </message>
    <message>
        <source>%1 integer units</source>
        <translation>%1 整数单元</translation>
    </message>
    <message>
        <source>%1 FP%2 units</source>
        <translation>%1 FP%2 单元</translation>
    </message>
    <message>
        <source>%1 memory bandwidth</source>
        <translation>%1 显存带宽</translation>
    </message>
    <message>
        <source>The memory&apos;s traffic, of the most that it can carry.</source>
        <translation>显存流量占其最大带宽的比例。</translation>
    </message>
    <message>
        <source>%1 %2 sent</source>
        <translation>%1 发送 {1 %2 ?}</translation>
    </message>
    <message>
        <source>%1 %2 received</source>
        <translation>%1 接收 {1 %2 ?}</translation>
    </message>
    <message>
        <source>All inputs</source>
        <translation>所有输入</translation>
    </message>
    <message>
        <source>The sum of %1.</source>
        <translation>%1 之和。</translation>
    </message>
    <message>
        <source>Under-voltage</source>
        <translation>欠压</translation>
    </message>
    <message>
        <source>Whether the supply has been too weak in the last two seconds, which slows the board down.</source>
        <translation>最近两秒内供电是否不足；供电不足会使开发板降速。</translation>
    </message>
    <message>
        <source>Raspberry Pi firmware</source>
        <translation>Raspberry Pi 固件</translation>
    </message>
    <message>
        <source>Voltage times current of one output of the board&apos;s power chip.</source>
        <translation>开发板电源芯片某一路输出的电压乘以电流。</translation>
    </message>
    <message>
        <source>Under-voltage now</source>
        <translation>当前欠压</translation>
    </message>
    <message>
        <source>Clock capped</source>
        <translation>频率受限</translation>
    </message>
    <message>
        <source>Throttled</source>
        <translation>已降频</translation>
    </message>
    <message>
        <source>Soft heat limit</source>
        <translation>软温度上限</translation>
    </message>
    <message>
        <source>Whether the firmware is slowing the board down in this way.</source>
        <translation>固件是否正以这种方式使开发板降速。</translation>
    </message>
    <message>
        <source>Run &quot;sudo usermod -aG video $USER&quot;, and log in again.</source>
        <translation>请运行 &quot;sudo usermod -aG video $USER&quot;，然后重新登录。</translation>
    </message>
    <message>
        <source>The event %1 times %2, for the dashboard cpu-bottlenecks.</source>
        <translation>事件 %1 乘以 %2，供 cpu-bottlenecks 仪表板使用。</translation>
    </message>
    <message>
        <source>Top-down events</source>
        <translation>自顶向下事件</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>功率计</translation>
    </message>
    <message>
        <source>%1 had another kind or unit before, or is a meter&apos;s, and is left out; give it another id.</source>
        <translation>%1 之前是另一种类型或单位，或属于某个功率计，已被略去；请换一个 ID。</translation>
    </message>
    <message>
        <source>Cgroup “%1”</source>
        <translation>Cgroup“%1”</translation>
    </message>
    <message>
        <source>Process “%1”</source>
        <translation>进程“%1”</translation>
    </message>
    <message>
        <source>An estimate: its share, by CPU and GPU time, of what %1 and power/gpu read above idle.</source>
        <translation>估计值：按 CPU 和 GPU 时间，它在 %1 和 power/gpu 高于空闲的部分中所占的份额。</translation>
    </message>
    <message>
        <source>An estimate: its share, by CPU time, of what %1 reads above idle.</source>
        <translation>估计值：按 CPU 时间，它在 %1 高于空闲的部分中所占的份额。</translation>
    </message>
    <message>
        <source>This is an estimate (≈). Idle power is the least that has been read so far, so begin with some quiet seconds.</source>
        <translation>这是估计值（≈）。空闲功率取迄今读到的最小值，因此请先留出几秒空闲。</translation>
    </message>
    <message>
        <source>The temperature of the whole processor, by which it is cooled (driver %1, sensor %2).</source>
        <translation>整个处理器的温度，散热以此为准（驱动 %1，传感器 %2）。</translation>
    </message>
    <message>
        <source>Power that %1 reports (driver %2, file %3).</source>
        <translation>%1 报告的功率（驱动 %2，文件 %3）。</translation>
    </message>
    <message>
        <source>A temperature that %1 reports (driver %2, file %3).</source>
        <translation>%1 报告的温度（驱动 %2，文件 %3）。</translation>
    </message>
    <message>
        <source>A clock that %1 reports (driver %2, file %3).</source>
        <translation>%1 报告的频率（驱动 %2，文件 %3）。</translation>
    </message>
    <message>
        <source>A fan&apos;s speed that %1 reports (driver %2, file %3).</source>
        <translation>%1 报告的风扇转速（驱动 %2，文件 %3）。</translation>
    </message>
    <message>
        <source>A voltage that %1 reports (driver %2, file %3).</source>
        <translation>%1 报告的电压（驱动 %2，文件 %3）。</translation>
    </message>
    <message>
        <source>A current that %1 reports (driver %2, file %3).</source>
        <translation>%1 报告的电流（驱动 %2，文件 %3）。</translation>
    </message>
    <message>
        <source>The temperature of the thermal zone %1.</source>
        <translation>温区 %1 的温度。</translation>
    </message>
    <message>
        <source>This machine shows no cgroups of version 2.</source>
        <translation>此机器没有第 2 版 cgroup。</translation>
    </message>
    <message>
        <source>Name a process instead.</source>
        <translation>请改为指定进程。</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>%1 CPU</source>
        <translation>%1 CPU</translation>
    </message>
    <message>
        <source>The CPU time that it uses; 100 % is one core.</source>
        <translation>它使用的 CPU 时间；100 % 为一个核心。</translation>
    </message>
    <message>
        <source>It leaves out children, and what a process uses between its last reading and its end. A cgroup has both.</source>
        <translation>不含子进程，也不含进程在最后一次读取到结束之间的用量。cgroup 两者都包含。</translation>
    </message>
    <message>
        <source>The memory that is charged to it, cached files included.</source>
        <translation>计入它的内存，含文件缓存。</translation>
    </message>
    <message>
        <source>What its processes have in RAM. What several of them share counts for each.</source>
        <translation>其进程占用的内存。共享部分对每个进程都计入。</translation>
    </message>
    <message>
        <source>The share of the time that it keeps its busiest engine of a GPU busy.</source>
        <translation>它使 GPU 中最忙的引擎处于忙碌的时间占比。</translation>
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
        <translation>温度</translation>
    </message>
    <message>
        <source>power watts</source>
        <translation>功率 瓦</translation>
    </message>
    <message>
        <source>clock frequency speed</source>
        <translation>频率 时钟</translation>
    </message>
    <message>
        <source>fan speed rpm</source>
        <translation>风扇 转速</translation>
    </message>
    <message>
        <source>voltage volts</source>
        <translation>电压 伏</translation>
    </message>
    <message>
        <source>current amps</source>
        <translation>电流 安</translation>
    </message>
    <message>
        <source>load usage</source>
        <translation>负载 使用率</translation>
    </message>
    <message>
        <source>The line has neither &quot;values&quot; nor a &quot;mark&quot; or &quot;span&quot;.</source>
        <translation>该行既没有 &quot;values&quot;，也没有 &quot;mark&quot; 或 &quot;span&quot;。</translation>
    </message>
    <message>
        <source>A &quot;span&quot; needs a &quot;since&quot; that is no later than &quot;t&quot;, so this one is left out.</source>
        <translation>&quot;span&quot; 需要不晚于 &quot;t&quot; 的 &quot;since&quot;，因此略去此项。</translation>
    </message>
    <message>
        <source>The span began before the stream, and is cut there; put a &quot;t&quot; into the first line.</source>
        <translation>该跨度开始于数据流之前，已在该处截断；请在第一行加入 &quot;t&quot;。</translation>
    </message>
    <message>
        <source>&quot;units&quot; has to be a number of 0 or more, and is left out.</source>
        <translation>&quot;units&quot; 必须是不小于 0 的数，已略去。</translation>
    </message>
    <message>
        <source>Stacks are sampled only on x86-64 and 64-bit Arm.</source>
        <translation>仅在 x86-64 和 64 位 Arm 上采样调用栈。</translation>
    </message>
    <message>
        <source>Use perf here, and open what &quot;perf script&quot; prints.</source>
        <translation>请在此使用 perf，并打开“perf script”的输出。</translation>
    </message>
    <message>
        <source>This user may lock no more memory for samples.</source>
        <translation>此用户不能再为样本锁定更多内存。</translation>
    </message>
    <message>
        <source>End other profilers, or raise &quot;ulimit -l&quot;.</source>
        <translation>请结束其他剖析器，或提高“ulimit -l”。</translation>
    </message>
    <message>
        <source>Power tracks, stacks, graphs and markers, for profiler.firefox.com.</source>
        <translation>功率轨道、调用栈、图表和标记，用于 profiler.firefox.com。</translation>
    </message>
    <message>
        <source>Folded stacks</source>
        <translation>折叠的调用栈</translation>
    </message>
    <message>
        <source>Stacks in µJ or µs, for flamegraph.pl and speedscope.</source>
        <translation>以 µJ 或 µs 计的调用栈，用于 flamegraph.pl 和 speedscope。</translation>
    </message>
    <message>
        <source>pprof</source>
        <translation>pprof</translation>
    </message>
    <message>
        <source>Stacks with their lines, CPU time and energy, for pprof.</source>
        <translation>带行号、CPU 时间和能量的调用栈，用于 pprof。</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Sampled CPU time</source>
        <translation>采样的 CPU 时间</translation>
    </message>
    <message>
        <source>The time that the file&apos;s samples stand for; 100 % is one CPU.</source>
        <translation>文件中样本所代表的时间；100 % 为一个 CPU。</translation>
    </message>
    <message>
        <source>The block of %1 reaches back into time that has passed; check &quot;every&quot;, and that &quot;t&quot; is its end.</source>
        <translation>%1 的数据块回溯到已过去的时间；请检查 &quot;every&quot;，并确认 &quot;t&quot; 是它的结束时间。</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>电流</translation>
    </message>
    <message>
        <source>What flows through the kit.</source>
        <translation>流过套件的电流。</translation>
    </message>
    <message>
        <source>The current times %1 V, which is taken as given and not measured.</source>
        <translation>电流乘以 %1 V；该电压为给定值，未经测量。</translation>
    </message>
    <message>
        <source>Whether this digital input is high.</source>
        <translation>该数字输入是否为高电平。</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>As the meter reports it.</source>
        <translation>功率计报告的数值。</translation>
    </message>
    <message>
        <source>What flows through the kit, with the spikes of its changes of range.</source>
        <translation>流过套件的电流，含切换量程时的尖峰。</translation>
    </message>
    <message>
        <source>What flows through the kit. The spikes of its changes of range are smoothed.</source>
        <translation>流过套件的电流。切换量程时的尖峰已平滑。</translation>
    </message>
    <message>
        <source>The kit is in source mode, and its output was left as it was; to have it power the device, add supply and volts.</source>
        <translation>套件处于电源模式，其输出保持原状；要让它给设备供电，请加上 supply 和 volts。</translation>
    </message>
    <message>
        <source>The block of %1 leaves a gap; &quot;every&quot; has to be up to a minute in nanoseconds, and a &quot;divisor&quot; 1 or more.</source>
        <translation>%1 的数据块留下缺口；&quot;every&quot; 须以纳秒给出且不超过一分钟，&quot;divisor&quot; 须不小于 1。</translation>
    </message>
    <message>
        <source>The board&apos;s power, or the chip&apos;s where the driver tells no more.</source>
        <translation>整卡功率；若驱动程序不提供，则为芯片功率。</translation>
    </message>
    <message>
        <source>%1 gives no watts for %2.</source>
        <translation>%1 未提供 %2 的功率。</translation>
    </message>
    <message>
        <source>Install the current driver of the GPU&apos;s maker. Old cards measure none.</source>
        <translation>请安装 GPU 厂商的最新驱动程序。旧显卡不测量功率。</translation>
    </message>
    <message>
        <source>The fan&apos;s speed, as the driver reports it.</source>
        <translation>驱动程序报告的风扇转速。</translation>
    </message>
    <message>
        <source>ACPI power meters</source>
        <translation>ACPI 功率计</translation>
    </message>
    <message>
        <source>The firmware&apos;s meter, which is taken for the machine&apos;s input.</source>
        <translation>固件的功率计，视为整机的输入功率。</translation>
    </message>
    <message>
        <source>A meter of unknown extent, perhaps a battery&apos;s. It is part of no total.</source>
        <translation>范围未知的功率计，可能属于电池。不计入任何总量。</translation>
    </message>
    <message>
        <source>Only Linux gives them.</source>
        <translation>只有 Linux 提供。</translation>
    </message>
</context>
<context>
    <name>countertop::Picture</name>
    <message>
        <source>There is not enough memory for the picture; choose fewer counters.</source>
        <translation>内存不足，无法生成图片；请少选一些计数器。</translation>
    </message>
    <message>
        <source>Cannot tell what kind of picture %1 should be; end its name with .png, .svg or .pdf.</source>
        <translation>无法确定 %1 的图片类型；其名称应以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
</context>
<context>
    <name>countertop::PicturePage</name>
    <message>
        <source>These are too many counters for one picture; choose fewer.</source>
        <translation>计数器太多，一张图片容纳不下；请少选一些。</translation>
    </message>
</context>
<context>
    <name>countertop::PlainTable</name>
    <message>
        <source>Without a unit these are plain numbers, and give no joules: %1. Give theirs like --unit &apos;%2=W&apos;.</source>
        <translation>以下各项没有单位，只是纯数字，无法得出焦耳数：%1。请指定其单位，例如 --unit &apos;%2=W&apos;。</translation>
    </message>
</context>
<context>
    <name>countertop::PlanOptions</name>
    <message>
        <source>Give one command after --, or one or more for the shell with -c &apos;CMD&apos;.</source>
        <translation>请在 -- 之后给出一条命令，或用 -c &apos;CMD&apos; 给出一条或多条 shell 命令。</translation>
    </message>
    <message>
        <source>-c has no command; give one such as &apos;make -j8&apos;.</source>
        <translation>-c 后没有命令；请给出命令，例如 &apos;make -j8&apos;。</translation>
    </message>
    <message>
        <source>Give --prepare once for all commands, or once for each.</source>
        <translation>请为所有命令共同指定一次 --prepare，或为每条命令各指定一次。</translation>
    </message>
    <message>
        <source>--precision takes a percentage above 0, such as 2, and needs more than one run.</source>
        <translation>--precision 需要大于 0 的百分数（如 2），且需要多于一次的运行。</translation>
    </message>
    <message>
        <source>Give --command-name a name, and at most once for each command.</source>
        <translation>请为 --command-name 提供名称，每个命令最多一次。</translation>
    </message>
</context>
<context>
    <name>countertop::PlotArea</name>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Tick a counter in the list to plot it.</source>
        <translation>在列表中勾选计数器以绘制图表。</translation>
    </message>
    <message>
        <source>Click to hide or show its curve.</source>
        <translation>单击可隐藏或显示其曲线。</translation>
    </message>
    <message>
        <source>%1 from %2. Click to review it, drag to move it, double-click to rename it.</source>
        <translation>从 %2 起，持续 %1。单击可分析，拖动可移动，双击可重命名。</translation>
    </message>
    <message>
        <source>At %1. Drag to move it, double-click to rename it.</source>
        <translation>位于 %1。拖动可移动，双击可重命名。</translation>
    </message>
    <message>
        <source>Up and Down choose a counter, and Enter hides or shows its curve. Alt+Left and Alt+Right move the crosshair, and the comma and the full stop move it by one pixel.</source>
        <translation>上、下键选择计数器，回车键隐藏或显示其曲线。Alt+左和 Alt+右移动十字线，逗号和句号使其移动一个像素。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
</context>
<context>
    <name>countertop::PlotRequest</name>
    <message>
        <source>The picture shows %1 of %2 counters; choose others with --counters.</source>
        <translation>图片显示了 %2 个计数器中的 %1 个；可用 --counters 选择其他计数器。</translation>
    </message>
    <message>
        <source>A flame graph of a change takes two files with one command each, and neither --weight nor --bottom-up.</source>
        <translation>变化的火焰图需要两个各含一条命令的文件，且不能使用 --weight 或 --bottom-up。</translation>
    </message>
    <message>
        <source>Not both files have sampled stacks; record them with --stacks.</source>
        <translation>并非两个文件都有调用栈；请用 --stacks 录制。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对比 %2</translation>
    </message>
</context>
<context>
    <name>countertop::PlotStack</name>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>What to do</source>
        <translation>解决方法</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>mean in view</source>
        <translation>视图内均值</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 处</translation>
    </message>
    <message>
        <source>Stack parts</source>
        <translation>堆叠各部分</translation>
    </message>
    <message>
        <source>Show lines</source>
        <translation>显示曲线</translation>
    </message>
    <message>
        <source>Filled areas are stacked</source>
        <translation>填充区域为堆叠显示</translation>
    </message>
    <message>
        <source>mean of the selection</source>
        <translation>选区均值</translation>
    </message>
</context>
<context>
    <name>countertop::PowermetricsParser</name>
    <message>
        <source>Left out: a summary, or a sample that does not say how long it lasts.</source>
        <translation>已略去：摘要，或未说明持续时间的样本。</translation>
    </message>
    <message>
        <source>Left out: tables, and other lines that are not one figure with its unit.</source>
        <translation>已略去：表格，以及其他不是“单个数值加单位”的行。</translation>
    </message>
    <message>
        <source>It is a property list of powermetrics; log with --format text.</source>
        <translation>这是 powermetrics 的属性列表；请使用 --format text 记录。</translation>
    </message>
</context>
<context>
    <name>countertop::PresentMon</name>
    <message>
        <source>The frames have no time; log them with TimeInSeconds or CPUStartTime.</source>
        <translation>这些帧没有时间；记录时请包含 TimeInSeconds 或 CPUStartTime。</translation>
    </message>
</context>
<context>
    <name>countertop::ProcessPage</name>
    <message>
        <source>Running processes</source>
        <translation>正在运行的进程</translation>
    </message>
    <message>
        <source>Search processes</source>
        <translation>搜索进程</translation>
    </message>
    <message>
        <source>What a row is</source>
        <translation>每行代表什么</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>The processes of one name together</source>
        <translation>同名进程合并</translation>
    </message>
    <message>
        <source>Cgroups</source>
        <translation>Cgroup</translation>
    </message>
    <message>
        <source>Containers and systemd&apos;s units</source>
        <translation>容器和 systemd 单元</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Plot by Name…</source>
        <translation>按名称绘制…</translation>
    </message>
    <message>
        <source>Also one that has yet to start</source>
        <translation>也可以是尚未启动的</translation>
    </message>
    <message>
        <source>A double click, or Enter, plots a row by its name, also after a restart</source>
        <translation>双击或按回车按名称绘制该行，重启后依然有效</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>No process is in a cgroup of version 2 here.</source>
        <translation>这里没有进程属于第 2 版 cgroup。</translation>
    </message>
    <message>
        <source>No process is in sight.</source>
        <translation>看不到任何进程。</translation>
    </message>
    <message>
        <source>The last %1</source>
        <translation>最近 %1</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>no watts, since no power is being read</source>
        <translation>未读取功率，因此没有瓦数</translation>
    </message>
    <message>
        <source>watts are estimated from %1, above idle</source>
        <translation>瓦数由 %1 高于空闲的部分估算</translation>
    </message>
    <message>
        <source>Plot by Name</source>
        <translation>按名称绘制</translation>
    </message>
    <message>
        <source>Name or path of the cgroup:</source>
        <translation>cgroup 的名称或路径：</translation>
    </message>
    <message>
        <source>Name of the process:</source>
        <translation>进程名称：</translation>
    </message>
</context>
<context>
    <name>countertop::ProcessShares</name>
    <message>
        <source>Not explained</source>
        <translation>未归因</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>命令行</translation>
    </message>
    <message>
        <source>PID</source>
        <translation>PID</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU 时间</translation>
    </message>
    <message>
        <source>In children</source>
        <translation>其中子进程</translation>
    </message>
    <message>
        <source>GPU time</source>
        <translation>GPU 时间</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>%1 less power/gpu</source>
        <translation>%1 减去 power/gpu 后</translation>
    </message>
    <message>
        <source>%1 above an idle %2 by GPU time</source>
        <translation>按 GPU 时间分摊 %1 高于空闲功耗 %2 的部分</translation>
    </message>
    <message>
        <source>%1 above an idle %2 by CPU time</source>
        <translation>按 CPU 时间分摊 %1 高于空闲功耗 %2 的部分</translation>
    </message>
    <message>
        <source>Energy is an estimate. For each reading of the processes, it shares out %1.</source>
        <translation>能耗为估算值。每次读取进程时，%1。</translation>
    </message>
    <message>
        <source> and </source>
        <translation>，并</translation>
    </message>
    <message>
        <source>These processes are simulated.</source>
        <translation>这些进程是模拟的。</translation>
    </message>
    <message>
        <source>The GPU was never at rest, so its idle power is a guess and the shares may be far off; record some quiet seconds too.</source>
        <translation>GPU 从未空闲，因此其空闲功耗只是推测，分摊结果可能偏差很大；请同时录制几秒空闲时段。</translation>
    </message>
    <message>
        <source>The CPUs were never at rest, so their idle power is a guess and the shares may be far off; record some quiet seconds too.</source>
        <translation>CPU 从未空闲，因此其空闲功耗只是推测，分摊结果可能偏差很大；请同时录制几秒空闲时段。</translation>
    </message>
    <message>
        <source>“In children” is the part that ended children used, unseen between two readings.</source>
        <translation>“其中子进程”是已结束的子进程所用的部分，它们在两次读取之间未被观察到。</translation>
    </message>
    <message>
        <source>Processes were read for %1 of the range.</source>
        <translation>进程读数覆盖了该区间的 %1。</translation>
    </message>
    <message>
        <source>Some of their readings are damaged.</source>
        <translation>部分进程读数已损坏。</translation>
    </message>
    <message>
        <source>CPU time [s]</source>
        <translation>CPU 时间 [s]</translation>
    </message>
    <message>
        <source>In children [s]</source>
        <translation>其中子进程 [s]</translation>
    </message>
    <message>
        <source>GPU time [s]</source>
        <translation>GPU 时间 [s]</translation>
    </message>
    <message>
        <source>Estimated energy [J]</source>
        <translation>估算能耗 [J]</translation>
    </message>
    <message>
        <source>The range cuts readings of the processes that last up to %1. Their times are spread evenly, so a process may have run just before or after it.</source>
        <translation>该区间截断了最长 %1 的进程读数。其时间被均匀分摊，因此某个进程可能是在区间之前或之后运行的。</translation>
    </message>
    <message>
        <source>No power of this machine was recorded in this range, so there is no energy to share out.</source>
        <translation>此区间内没有录制本机的功耗，因此没有可分摊的能耗。</translation>
    </message>
    <message>
        <source>This session has simulated data.</source>
        <translation>此会话包含模拟数据。</translation>
    </message>
</context>
<context>
    <name>countertop::ProcessTableModel</name>
    <message>
        <source>100 % is one core</source>
        <translation>100 % 为一个核心</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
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
        <translation>内存</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功耗</translation>
    </message>
    <message>
        <source>Processes that have ended</source>
        <translation>已结束的进程</translation>
    </message>
</context>
<context>
    <name>countertop::ProcessesTab</name>
    <message>
        <source>Processes of the range</source>
        <translation>区间内的进程</translation>
    </message>
    <message>
        <source>No processes were noted in this range.
This machine&apos;s are read every few seconds while View &gt; Note Processes is on.</source>
        <translation>此区间内未记录进程。
开启“视图 &gt; 记录进程”后，每隔几秒会读取一次本机的进程。</translation>
    </message>
    <message>
        <source>No processes were noted in this range.
Countertop notes them only on Linux.</source>
        <translation>此区间内没有录制进程。
Countertop 只在 Linux 上记录进程。</translation>
    </message>
</context>
<context>
    <name>countertop::ProfileLines</name>
    <message>
        <source>Line %1 of %2 is over 4 MiB long; check that the file holds stacks.</source>
        <translation>%2 的第 %1 行超过 4 MiB；请检查文件是否包含调用栈。</translation>
    </message>
    <message>
        <source>%1 has over 20 million samples; make it of a shorter time.</source>
        <translation>%1 的样本超过 2000 万个；请缩短时间后重新生成。</translation>
    </message>
    <message>
        <source>Lines that are no part of a stack, and are left out: %1, from line %2 on.</source>
        <translation>不属于调用栈而被省略的行：%1，自第 %2 行起。</translation>
    </message>
</context>
<context>
    <name>countertop::ProgressStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>countertop::PyJoules</name>
    <message>
        <source>“%1” is in mJ or in µJ, by the version of pyJoules; say which with --unit &apos;%1=mJ&apos; (or uJ).</source>
        <translation>“%1”的单位依 pyJoules 版本为 mJ 或 µJ；请用 --unit &apos;%1=mJ&apos; 指明。</translation>
    </message>
</context>
<context>
    <name>countertop::RangeReports</name>
    <message>
        <source>Only the first %1 named ranges are reported, and %2 are left out; reach those with --from or --range.</source>
        <translation>仅报告前 %1 个命名区间，略去了 %2 个；可用 --from 或 --range 查看它们。</translation>
    </message>
    <message>
        <source>Range &apos;%1&apos;: %2 from %3</source>
        <translation>区间“%1”：从 %3 起，持续 %2</translation>
    </message>
</context>
<context>
    <name>countertop::Ranking</name>
    <message>
        <source>It is left out. %1</source>
        <translation>已略去。%1</translation>
    </message>
    <message>
        <source>No command got to its end, so there is nothing to rank; measure them again.</source>
        <translation>没有命令运行到结束，因此无法排名；请重新测量。</translation>
    </message>
    <message>
        <source>None of these has a value of %1; rank them by something else.</source>
        <translation>它们都没有 %1 的值；请按其他指标排名。</translation>
    </message>
    <message>
        <source>It is left out, since it has no value of %1.</source>
        <translation>因没有 %1 的值而被略去。</translation>
    </message>
    <message>
        <source>It is left out, since its %1 has another unit or scope.</source>
        <translation>因其 %1 的单位或统计范围不同而被略去。</translation>
    </message>
    <message>
        <source>Their lengths differ, and totals grow with length.</source>
        <translation>它们的时长不同，而总量随时长增长。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Mean power</source>
        <translation>平均功率</translation>
    </message>
    <message>
        <source>%1: %2 is %3.</source>
        <translation>%1：%2 为 %3。</translation>
    </message>
    <message>
        <source>There is no verdict on %1, since other programs were busier during some than during others.</source>
        <translation>无法对 %1 下结论，因为其中一些运行时其他程序更繁忙。</translation>
    </message>
    <message>
        <source>%1 has the highest %2: %3.</source>
        <translation>%1 的 %2 最高：%3。</translation>
    </message>
    <message>
        <source>%1 has the lowest %2: %3.</source>
        <translation>%1 的 %2 最低：%3。</translation>
    </message>
    <message>
        <source>%1 takes the least energy (%2): %3.</source>
        <translation>%1 的能耗（%2）最低：%3。</translation>
    </message>
    <message>
        <source>None is ahead in %1 by more than noise. They range from %2 to %3.</source>
        <translation>在 %1 上没有谁的领先超出噪声。其值从 %2 到 %3。</translation>
    </message>
    <message>
        <source>Only repeated runs can tell that from noise.</source>
        <translation>只有重复运行才能将其与噪声区分开。</translation>
    </message>
    <message>
        <source>It is ahead of all others by more than noise.</source>
        <translation>它对其他所有候选的领先都超出噪声。</translation>
    </message>
    <message>
        <source>%1 is tied with it.</source>
        <translation>%1 与它并列。</translation>
    </message>
    <message>
        <source>disturbed</source>
        <translation>受干扰</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>落后</translation>
    </message>
    <message>
        <source>%1 This is simulated.</source>
        <translation>%1 这是模拟数据。</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95 % 置信区间</translation>
    </message>
    <message>
        <source>To the best</source>
        <translation>相对最佳</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Means of the runs. Those with = are tied, by Welch&apos;s test at 5 % with Holm&apos;s correction for all pairs.</source>
        <translation>各次运行的平均值。带 = 的为并列，依据 5 % 水平的 Welch 检验并对所有配对作 Holm 校正。</translation>
    </message>
    <message>
        <source>With repeats from &apos;countertop run&apos;, the ranking says which are tied.</source>
        <translation>有了 &apos;countertop run&apos; 的重复运行，排名就能说明哪些是并列。</translation>
    </message>
    <message>
        <source>%1 is the fastest: %2.</source>
        <translation>%1 最快：%2。</translation>
    </message>
    <message>
        <source>%1 takes the least energy per frame: %2.</source>
        <translation>%1 的每帧能耗最低：%2。</translation>
    </message>
    <message>
        <source>It is tied with %1 others.</source>
        <translation>另有 %1 个与它并列。</translation>
    </message>
    <message>
        <source>tied</source>
        <translation>并列</translation>
    </message>
</context>
<context>
    <name>countertop::RankingView</name>
    <message>
        <source>Width of the table</source>
        <translation>表格宽度</translation>
    </message>
    <message>
        <source>The figure to judge by</source>
        <translation>评判所依据的指标</translation>
    </message>
    <message>
        <source>&amp;By</source>
        <translation>依据(&amp;B)</translation>
    </message>
    <message>
        <source>Cop&amp;y as Markdown</source>
        <translation>复制为 Markdown(&amp;Y)</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
</context>
<context>
    <name>countertop::RecordRequest</name>
    <message>
        <source>Recorded %1 with simulated data to %2 (%3).</source>
        <translation>已将 %1 的模拟数据录制到 %2（%3）。</translation>
    </message>
    <message>
        <source>Recorded %1 to %2 (%3).</source>
        <translation>已将 %1 的数据录制到 %2（%3）。</translation>
    </message>
    <message>
        <source>The disk fell behind, and %1 samples are gaps; try a longer interval.</source>
        <translation>磁盘写入跟不上，%1 个样本成为缺口；请尝试更长的间隔。</translation>
    </message>
    <message>
        <source>No stacks are sampled. %1</source>
        <translation>未采样调用栈。%1</translation>
    </message>
</context>
<context>
    <name>countertop::Recorder</name>
    <message>
        <source>%1 The recording has stopped, and its first %2 are safe.</source>
        <translation>%1 录制已停止，前 %2 的数据已安全保存。</translation>
    </message>
    <message>
        <source>The disk fell behind; samples lost: %1</source>
        <translation>磁盘跟不上；丢失的样本：%1</translation>
    </message>
    <message>
        <source>%1, waiting for the disk</source>
        <translation>%1，正在等待磁盘</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingBar</name>
    <message>
        <source>&amp;Save What Just Happened…</source>
        <translation>保存刚才的数据(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Save what just happened</source>
        <translation>保存刚才的数据</translation>
    </message>
    <message>
        <source>Save the live history, up to an hour of it, though nobody pressed Record (Ctrl+S)</source>
        <translation>即使没有按下“录制”，也可保存最长一小时的实时历史数据（Ctrl+S）</translation>
    </message>
    <message>
        <source>Recorded to %1 (%2).</source>
        <translation>已录制到 %1（%2）。</translation>
    </message>
    <message>
        <source>How often the counters are read</source>
        <translation>读取计数器的间隔</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>每 %1</translation>
    </message>
    <message>
        <source>A recording was interrupted. Its first %1 are safe in %2.</source>
        <translation>有一次录制被中断。其前 %1 已安全保存在 %2 中。</translation>
    </message>
    <message>
        <source>A recording of %1 was saved when you quit, in %2.</source>
        <translation>退出时已将一段 %1 的录制保存在 %2 中。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Choose Folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Save What Just Happened</source>
        <translation>保存刚才的数据</translation>
    </message>
    <message>
        <source>Saved to %1 (%2).</source>
        <translation>已保存到 %1（%2）。</translation>
    </message>
    <message>
        <source>Show Folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Stop &amp;Recording</source>
        <translation>停止录制(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Record</source>
        <translation>录制(&amp;R)</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Stop and keep the recording (Ctrl+R)</source>
        <translation>停止并保留录制内容（Ctrl+R）</translation>
    </message>
    <message>
        <source>Record the ticked counters to a file (Ctrl+R)</source>
        <translation>将已勾选的计数器录制到文件（Ctrl+R）</translation>
    </message>
    <message>
        <source>%1, at %2. Recording, with what came before.</source>
        <translation>%1，发生于 %2。正在录制，包含此前的数据。</translation>
    </message>
    <message>
        <source>%1, at %2.</source>
        <translation>%1，发生于 %2。</translation>
    </message>
    <message>
        <source>%1 The disk fell behind, and %2 samples are gaps.</source>
        <translation>%1 磁盘跟不上，有 %2 个样本成为缺口。</translation>
    </message>
    <message>
        <source>Recording  %1</source>
        <translation>录制中  %1</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingFile</name>
    <message>
        <source>Another program has removed or replaced %1, so the recording is lost; record again, under a name that nothing else uses.</source>
        <translation>另一个程序已删除或替换了 %1，记录已丢失；请换一个未被使用的名称重新记录。</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingListModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>录制时间</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>机器</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Being recorded.</source>
        <translation>正在录制。</translation>
    </message>
    <message>
        <source>Interrupted.</source>
        <translation>已中断。</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingRun</name>
    <message>
        <source>No threshold of --start-on was met, so the file holds only the last moments.</source>
        <translation>未达到 --start-on 的任何阈值，因此文件只包含最后片刻的数据。</translation>
    </message>
    <message>
        <source>Waiting for a threshold. Ctrl-C stops.</source>
        <translation>正在等待达到阈值。按 Ctrl-C 停止。</translation>
    </message>
    <message>
        <source>The command goes on.</source>
        <translation>命令继续运行。</translation>
    </message>
    <message>
        <source>Recording %1. Ctrl-C stops.</source>
        <translation>录制中 %1。按 Ctrl-C 停止。</translation>
    </message>
</context>
<context>
    <name>countertop::RecordingsPage</name>
    <message>
        <source>Search recordings</source>
        <translation>搜索录制</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录制</translation>
    </message>
    <message>
        <source>Enter opens · Ctrl+click chooses several, and C compares them · F2 renames</source>
        <translation>回车打开 · Ctrl+单击多选，C 进行比较 · F2 重命名</translation>
    </message>
    <message>
        <source>There are no recordings in %1 yet.
Record makes one.</source>
        <translation>%1 中还没有录制。
点“录制”即可创建。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Moved %1 to the trash.</source>
        <translation>已将 %1 移到回收站。</translation>
    </message>
    <message>
        <source>Recordings moved to the trash: %1.</source>
        <translation>已移到回收站的录制：%1。</translation>
    </message>
    <message>
        <source>In %1 and among the recent files: %2</source>
        <translation>%1 及最近的文件中：%2</translation>
    </message>
</context>
<context>
    <name>countertop::RegisterView</name>
    <message>
        <source>Registers</source>
        <translation>寄存器</translation>
    </message>
    <message>
        <source>%1 [%2] = %3</source>
        <translation>%1 [%2] = %3</translation>
    </message>
    <message>
        <source>bits %1 to 0</source>
        <translation>位 %1 至 0</translation>
    </message>
</context>
<context>
    <name>countertop::Report</name>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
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
        <translation>最大值</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>%1 from %2 into the session of %3</source>
        <translation>%3 的会话，从 %2 处起，持续 %1</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>从 %2 起，持续 %1</translation>
    </message>
    <message>
        <source>≈ is an estimate: it took turns with other counters, and was scaled up.</source>
        <translation>≈ 表示估算值：它与其他计数器轮流计数，并已按比例放大。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>%1 at the mean of %2</source>
        <translation>按 %2 的平均值为 %1</translation>
    </message>
    <message>
        <source>There is no battery life: a capacity in Ah needs a current above zero, and one in Wh a power.</source>
        <translation>无法得出续航：以 Ah 计的容量需要大于零的电流，以 Wh 计的需要功率。</translation>
    </message>
    <message>
        <source>Battery life is an estimate, without self-discharge or losses: %1.</source>
        <translation>续航为估计值，不含自放电和损耗：%1。</translation>
    </message>
</context>
<context>
    <name>countertop::ReportRequest</name>
    <message>
        <source>&apos;%1&apos; is no capacity; write it like 220mAh or 50Wh.</source>
        <translation>“%1”不是容量；请写成 220mAh 或 50Wh。</translation>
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
        <translation>总量单位</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Range [s]</source>
        <translation>区间 [s]</translation>
    </message>
    <message>
        <source>Covered [s]</source>
        <translation>覆盖 [s]</translation>
    </message>
    <message>
        <source>Estimated [s]</source>
        <translation>估算 [s]</translation>
    </message>
    <message>
        <source>The lowest value that was not exceeded for %1 % of the time</source>
        <translation>在 %1 % 的时间内未被超过的最小值</translation>
    </message>
    <message>
        <source>How much of the range the figures rest on. Gaps are left out, and never taken for zero</source>
        <translation>这些数值依据了区间中多大部分的数据。缺口不计入，也绝不会被当作零</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总量</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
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
        <translation>最大值</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>The value at the end of the range, less that at its start</source>
        <translation>范围末端的值减去起点的值</translation>
    </message>
    <message>
        <source>At start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>At end</source>
        <translation>末端</translation>
    </message>
</context>
<context>
    <name>countertop::ResultChart</name>
    <message>
        <source>%1 a frame</source>
        <translation>每帧 %1</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>Higher is better</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>95 % intervals; pale bars are behind by more than noise</source>
        <translation>95 % 区间；浅色条的落后超出噪声</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Each run</source>
        <translation>每次运行</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 对 %2。 {1 ?} {2?}</translation>
    </message>
    <message>
        <source>Energy against time</source>
        <translation>能耗与时间</translation>
    </message>
    <message>
        <source>Nothing beats the solid ones on both</source>
        <translation>实心点在两项上都未被同时超越</translation>
    </message>
</context>
<context>
    <name>countertop::ResultSheet</name>
    <message>
        <source>Of the whole machine:</source>
        <translation>整台机器：</translation>
    </message>
    <message>
        <source>Of the command:</source>
        <translation>命令本身：</translation>
    </message>
    <message>
        <source>There are %1 more warnings; --json and --markdown have all.</source>
        <translation>还有 %1 条警告；--json 和 --markdown 包含全部。</translation>
    </message>
    <message>
        <source>Of spans:</source>
        <translation>跨度：</translation>
    </message>
    <message>
        <source>Of functions, without their callees:</source>
        <translation>函数（不含被调函数）：</translation>
    </message>
</context>
<context>
    <name>countertop::ReviewControls</name>
    <message>
        <source>Review &amp;Panel</source>
        <translation>分析面板(&amp;P)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Kind of Review</source>
        <translation>下一种分析(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Copy for a Spreadsheet</source>
        <translation>复制为电子表格格式(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;What Is in View</source>
        <translation>选择视图内的部分(&amp;W)</translation>
    </message>
    <message>
        <source>Begin Earlier</source>
        <translation>起点提前</translation>
    </message>
    <message>
        <source>Ctrl+Left</source>
        <translation>Ctrl+Left</translation>
    </message>
    <message>
        <source>Begin Later</source>
        <translation>起点推后</translation>
    </message>
    <message>
        <source>Ctrl+Right</source>
        <translation>Ctrl+Right</translation>
    </message>
    <message>
        <source>End Earlier</source>
        <translation>终点提前</translation>
    </message>
    <message>
        <source>Shift+Left</source>
        <translation>Shift+Left</translation>
    </message>
    <message>
        <source>End Later</source>
        <translation>终点推后</translation>
    </message>
    <message>
        <source>Shift+Right</source>
        <translation>Shift+Right</translation>
    </message>
    <message>
        <source>&amp;Zoom to the Range</source>
        <translation>缩放到区间(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Name the Range…</source>
        <translation>命名区间(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Save the Range as a Session…</source>
        <translation>将区间另存为会话(&amp;S)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>C&amp;lear the Selection</source>
        <translation>清除选择(&amp;L)</translation>
    </message>
    <message>
        <source>Add a &amp;Marker</source>
        <translation>添加标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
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
        <translation>关闭面板（R）</translation>
    </message>
    <message>
        <source>Copied; paste it into a spreadsheet.</source>
        <translation>已复制；可粘贴到电子表格中。</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销%1(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做%1(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Add a &amp;Marker Here</source>
        <translation>在此处添加标记(&amp;M)</translation>
    </message>
    <message>
        <source>Name the Range</source>
        <translation>命名区间</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>区间 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
</context>
<context>
    <name>countertop::ReviewOptions</name>
    <message>
        <source>%1 leaves nothing to look at; it has to be later than --from.</source>
        <translation>%1 使可查看的内容为空；它必须晚于 --from。</translation>
    </message>
    <message>
        <source>%1 lies past the end of the session, which lasts %2; choose an earlier time.</source>
        <translation>%1 超出了会话的终点（会话时长为 %2）；请选择更早的时间。</translation>
    </message>
    <message>
        <source>A ranking takes no --from or --to; name the stretch as a range, or &apos;countertop cut&apos; it out.</source>
        <translation>排名不接受 --from 或 --to；请把该段命名为范围，或用 &apos;countertop cut&apos; 截取。</translation>
    </message>
</context>
<context>
    <name>countertop::ReviewPanel</name>
    <message>
        <source>Start of the range</source>
        <translation>区间起点</translation>
    </message>
    <message>
        <source>End of the range</source>
        <translation>区间终点</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Kinds of review</source>
        <translation>分析类型</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选择 %1</translation>
    </message>
    <message>
        <source>%1 in view</source>
        <translation>视图内 %1</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>%1. Type it as the time axis has it</source>
        <translation>%1。按时间轴的写法输入</translation>
    </message>
</context>
<context>
    <name>countertop::RunLog</name>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>%1, run %2</source>
        <translation>%1，第 %2 次运行</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次运行</translation>
    </message>
</context>
<context>
    <name>countertop::RunPlan</name>
    <message>
        <source>These are more than %1 commands; compare fewer at a time.</source>
        <translation>命令超过 %1 条；请减少每次比较的数量。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no name for a parameter; give each its own, without braces.</source>
        <translation>“%1”不能作参数名；请给每个参数各取一个不带花括号的名字。</translation>
    </message>
    <message>
        <source>No command has %1 in it; write that where its values belong.</source>
        <translation>没有命令包含 %1；请把它写在取值所在的位置。</translation>
    </message>
</context>
<context>
    <name>countertop::RunRequest</name>
    <message>
        <source>--fail-above needs something to compare with; give two commands with -c, or save the runs with -o for &apos;countertop compare&apos;.</source>
        <translation>--fail-above 需要比较对象；请用 -c 给出两条命令，或用 -o 保存运行结果以供“countertop compare”使用。</translation>
    </message>
    <message>
        <source>Interrupted. Finished runs: %1.</source>
        <translation>已中断。已完成的运行：%1。</translation>
    </message>
    <message>
        <source>Budgets are not checked on interrupted runs; let them finish.</source>
        <translation>对比测试被中断时不会检查预算；请让它运行完毕。</translation>
    </message>
    <message>
        <source>The runs go on, and it is tried again after the last.</source>
        <translation>各次运行继续进行，最后一次之后会重试。</translation>
    </message>
    <message>
        <source>Saved the finished runs to %1.</source>
        <translation>已将完成的运行保存到 %1。</translation>
    </message>
    <message>
        <source>All streams have ended, so there is nothing left to measure with.</source>
        <translation>所有数据流都已结束，无法继续测量。</translation>
    </message>
    <message>
        <source>%1 is to be judged but is not measured; add it to --counters.</source>
        <translation>%1 需要评判但未被测量；请把它加入 --counters。</translation>
    </message>
    <message>
        <source>--by takes one counter&apos;s id, and no pattern.</source>
        <translation>--by 需要一个计数器的 ID，而不是模式。</translation>
    </message>
</context>
<context>
    <name>countertop::RunResults</name>
    <message>
        <source>Something changed during the runs. %1</source>
        <translation>运行期间有情况发生变化。%1</translation>
    </message>
    <message>
        <source>The budgets cannot be checked, since nothing could be compared.</source>
        <translation>没有可比较的内容，因此无法检查预算。</translation>
    </message>
</context>
<context>
    <name>countertop::RunSummary</name>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95 % 置信区间</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Above idle</source>
        <translation>高于空闲</translation>
    </message>
    <message>
        <source>%1 is %2, and the median %3</source>
        <translation>%1 为 %2，而中位数为 %3</translation>
    </message>
    <message>
        <source>%1 of %2 runs are outliers in all.</source>
        <translation>%2 次运行中共有 %1 次离群。</translation>
    </message>
    <message>
        <source>Run %1 is an outlier: %2. %3</source>
        <translation>第 %1 次运行离群：%2。%3</translation>
    </message>
    <message>
        <source>If it had to fill caches, add --warmup.</source>
        <translation>如果它需要填充缓存，请添加 --warmup。</translation>
    </message>
    <message>
        <source>Something else may have been running.</source>
        <translation>当时可能有其他程序在运行。</translation>
    </message>
    <message>
        <source>The baseline is left out, since the machine was not idle: %1 was %2 then, and %3 in the runs. Measure again after a --cool-down.</source>
        <translation>机器当时并不空闲，基线已略去：%1 当时为 %2，运行期间为 %3。请在 --cool-down 之后重新测量。</translation>
    </message>
</context>
<context>
    <name>countertop::SamplingOptions</name>
    <message>
        <source>%1 is out of range; choose from 1ms to 60s (a bare number is seconds).</source>
        <translation>%1 超出范围；请在 1ms 到 60s 之间选择（不带单位的数字表示秒）。</translation>
    </message>
    <message>
        <source>There is no process %1; &apos;pgrep NAME&apos; finds a process&apos;s id.</source>
        <translation>没有进程 %1；可用“pgrep NAME”查找进程 ID。</translation>
    </message>
    <message>
        <source>None of the default counters can be read here; &apos;countertop list&apos; says why, and what else there is.</source>
        <translation>这里无法读取任何默认计数器；“countertop list”会说明原因，并列出其他可用的计数器。</translation>
    </message>
    <message>
        <source>Left out of the dashboard, for lack of their counters: %1.</source>
        <translation>因缺少计数器而未纳入仪表板：%1。</translation>
    </message>
</context>
<context>
    <name>countertop::ScatterTab</name>
    <message>
        <source>Plot</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>against</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Tick two counters in the list to plot one against the other.</source>
        <translation>在列表中勾选两个计数器，以绘制两者的关系。</translation>
    </message>
    <message>
        <source>The range holds no whole sample that both counters cover.</source>
        <translation>该区间内没有两个计数器都覆盖的完整样本。</translation>
    </message>
    <message>
        <source>Points: %1, of %2 each</source>
        <translation>点数：%1，每点 %2</translation>
    </message>
    <message>
        <source>Correlation %1</source>
        <translation>相关系数 %1</translation>
    </message>
    <message>
        <source>Best line from %1</source>
        <translation>拟合直线：从 %1</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>到 %1</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2 处）</translation>
    </message>
</context>
<context>
    <name>countertop::ScopeOption</name>
    <message>
        <source>There is no scope &apos;%1&apos;; use machine or command.</source>
        <translation>没有作用范围“%1”；请使用 machine 或 command。</translation>
    </message>
    <message>
        <source>--scope command needs a command; put one after --.</source>
        <translation>--scope command 需要一条命令；请写在 -- 之后。</translation>
    </message>
</context>
<context>
    <name>countertop::SensorPage</name>
    <message>
        <source>Search sensors</source>
        <translation>搜索传感器</translation>
    </message>
    <message>
        <source>There are no sensors here.</source>
        <translation>这里没有传感器。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Begins minimum, maximum and mean anew</source>
        <translation>重新统计最小值、最大值和均值</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>A tick plots a sensor · a click on its curve, or Enter, also goes to that plot</source>
        <translation>勾选即绘制传感器 · 单击其曲线或按回车还会跳到该图</translation>
    </message>
    <message>
        <source>Since %1, while this page is shown</source>
        <translation>自 %1 起，仅在显示本页时</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
</context>
<context>
    <name>countertop::SensorTableModel</name>
    <message>
        <source>at its limit</source>
        <translation>已达限值</translation>
    </message>
    <message>
        <source>near its limit</source>
        <translation>接近限值</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>At end</source>
        <translation>末端</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Last minute</source>
        <translation>最近一分钟</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>走势</translation>
    </message>
</context>
<context>
    <name>countertop::ServeRequest</name>
    <message>
        <source>Serving simulated data on http://%1/metrics</source>
        <translation>正在 http://%1/metrics 上提供模拟数据</translation>
    </message>
    <message>
        <source>Serving on http://%1/metrics</source>
        <translation>正在 http://%1/metrics 上提供服务</translation>
    </message>
    <message>
        <source>%1 is not connected, and its counters are left out. %2</source>
        <translation>%1 未连接，其计数器已略去。%2</translation>
    </message>
</context>
<context>
    <name>countertop::SessionEditor</name>
    <message>
        <source>Name Range</source>
        <translation>命名区间</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>countertop::SessionFileEdit</name>
    <message>
        <source>Cannot change %1: %2.</source>
        <translation>无法更改 %1：%2。</translation>
    </message>
    <message>
        <source>This session has no file, or it has been moved.</source>
        <translation>此会话没有文件，或文件已被移动。</translation>
    </message>
    <message>
        <source>%1 is a log, and a log is never changed.</source>
        <translation>%1 是日志，而日志从不会被更改。</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only.</source>
        <translation>%1 或其文件夹是只读的。</translation>
    </message>
    <message>
        <source>%1 has been replaced by another session.</source>
        <translation>%1 已被另一个会话替换。</translation>
    </message>
    <message>
        <source>%1 is being recorded on a share.</source>
        <translation>%1 正在共享位置上记录。</translation>
    </message>
</context>
<context>
    <name>countertop::SessionFormat</name>
    <message>
        <source>%1 does not exist; check the name.</source>
        <translation>%1 不存在；请检查名称。</translation>
    </message>
    <message>
        <source>%1 is a folder or a device; give a .ctop file.</source>
        <translation>%1 是文件夹或设备；请给出 .ctop 文件。</translation>
    </message>
    <message>
        <source>%1 cannot be read; give your user permission to read it.</source>
        <translation>无法读取 %1；请为您的用户授予其读取权限。</translation>
    </message>
    <message>
        <source>%1 comes from a newer version of Countertop (format %2, and this one reads up to %3); update Countertop to open it.</source>
        <translation>%1 来自较新版本的 Countertop（格式版本为 %2，而此版本最高支持 %3）；请更新 Countertop 后再打开。</translation>
    </message>
    <message>
        <source>%1 comes from a build before Countertop&apos;s first release (format %2); open it in version 0.1.0, and save it anew with &apos;countertop cut&apos;.</source>
        <translation>%1 来自 Countertop 首次发布之前的构建（格式版本为 %2）；请用 0.1.0 版打开，并用 &apos;countertop cut&apos; 重新保存。</translation>
    </message>
    <message>
        <source>%1 is cut short; copy it again from where it was recorded.</source>
        <translation>%1 被截断；请从录制它的位置重新复制。</translation>
    </message>
    <message>
        <source>%1 is locked by another program; close it there.</source>
        <translation>%1 被另一个程序锁定；请在该程序中关闭它。</translation>
    </message>
    <message>
        <source>%1 is damaged; copy it again from where it was recorded.</source>
        <translation>%1 已损坏；请从录制它的位置重新复制。</translation>
    </message>
    <message>
        <source>Part of this session is damaged and may show as gaps (blocks: %1); copy the file again if you can.</source>
        <translation>此会话部分损坏，可能显示为缺口（数据块：%1）；如有可能，请重新复制该文件。</translation>
    </message>
    <message>
        <source>This session is still being recorded; this is what it held when it was opened.</source>
        <translation>此会话仍在录制中；这里显示的是打开时已有的内容。</translation>
    </message>
    <message>
        <source>%1 is not a Countertop session; give a .ctop file or a saved stream.</source>
        <translation>%1 不是 Countertop 会话；请给出 .ctop 文件或已保存的数据流。</translation>
    </message>
    <message>
        <source>The tables of %1 are not as Countertop wrote them, so it is not read; copy it again from where it was recorded.</source>
        <translation>%1 的表与 Countertop 写入时不同，因此不予读取；请从录制处重新复制。</translation>
    </message>
    <message>
        <source>Its table &apos;%1&apos; is damaged, and some of it is missing; copy the file again if you can.</source>
        <translation>其中的表“%1”已损坏，部分内容缺失；如有可能，请重新复制该文件。</translation>
    </message>
    <message>
        <source>Its table &apos;%1&apos; is past Countertop&apos;s limits, and the rest is left out.</source>
        <translation>其中的表“%1”超出了 Countertop 的限制，其余部分被略去。</translation>
    </message>
    <message>
        <source>The -wal or -journal file beside it cannot be used, so its last changes may be missing; copy them all to a folder that you can write to.</source>
        <translation>旁边的 -wal 或 -journal 文件无法使用，最后的更改可能缺失；请将它们一并复制到可写的文件夹。</translation>
    </message>
    <message>
        <source>This file is cut short, and what it has lost shows as gaps; copy it again from where it was recorded.</source>
        <translation>此文件被截断，丢失的部分显示为缺口；请从录制处重新复制。</translation>
    </message>
    <message>
        <source>%1 is empty, so it is not a Countertop session or a log; wait for its writer, or copy it again.</source>
        <translation>%1 是空的，因此不是 Countertop 会话或日志；请等待写入它的程序，或重新复制。</translation>
    </message>
    <message>
        <source>This recording was interrupted; it ends with the last samples that reached the file.</source>
        <translation>此记录曾被中断；它止于最后写入文件的采样。</translation>
    </message>
    <message>
        <source>%1-wal is not beside it, and may hold its newest samples; copy that too, if it is still where this was recorded.</source>
        <translation>%1-wal 不在旁边，其中可能有最新的采样；如果它仍在记录的位置，请一并复制。</translation>
    </message>
</context>
<context>
    <name>countertop::SessionPage</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Width of the counter list</source>
        <translation>计数器列表宽度</translation>
    </message>
    <message>
        <source>Height of the review panel</source>
        <translation>分析面板高度</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
</context>
<context>
    <name>countertop::SessionSaving</name>
    <message>
        <source>live</source>
        <translation>实时</translation>
    </message>
    <message>
        <source>%1 is the file that is being read; choose another name.</source>
        <translation>%1 是正在读取的文件；请换一个名称。</translation>
    </message>
    <message>
        <source>Save the Range as a Session</source>
        <translation>将区间另存为会话</translation>
    </message>
    <message>
        <source>-range</source>
        <translation>-区间</translation>
    </message>
    <message>
        <source>Saved the range to %1.</source>
        <translation>已将区间保存到 %1。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save as a Session</source>
        <translation>另存为会话</translation>
    </message>
    <message>
        <source>-edited</source>
        <translation>-已编辑</translation>
    </message>
    <message>
        <source>%1 Your changes are not saved yet.</source>
        <translation>%1您的更改尚未保存。</translation>
    </message>
    <message>
        <source>Save as a Session…</source>
        <translation>另存为会话…</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>未保存的更改</translation>
    </message>
    <message>
        <source>Your changes to %1 are in no file. Save it as a session?</source>
        <translation>您对 %1 的更改尚未保存到任何文件。要将其另存为会话吗？</translation>
    </message>
    <message>
        <source>Saved the session to %1.</source>
        <translation>已将会话保存到 %1。</translation>
    </message>
    <message>
        <source>Save an Anonymous Copy</source>
        <translation>保存匿名副本</translation>
    </message>
    <message>
        <source>-anonymous</source>
        <translation>-匿名</translation>
    </message>
    <message>
        <source>Saved %1 without names, commands, paths and notes. Open it to check it, or to export from it.</source>
        <translation>已保存 %1，不含名称、命令、路径和备注。可打开它进行检查或从中导出。</translation>
    </message>
</context>
<context>
    <name>countertop::SessionSections</name>
    <message>
        <source>in all, at a mean of %1</source>
        <translation>总量，均值为 %1</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>%1 covered</source>
        <translation>覆盖 %1</translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 与 %2 的比较</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>The whole session</source>
        <translation>整个会话</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Statistics are weighted by time, and leave gaps out.</source>
        <translation>统计值按时间加权，不计缺口。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Who did it</source>
        <translation>进程归因</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>区间</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Named ranges</source>
        <translation>命名区间</translation>
    </message>
    <message>
        <source>Statistics of %1</source>
        <translation>%1 的统计</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>共 %2 项，这里是前 %1 项。</translation>
    </message>
    <message>
        <source>%1 long</source>
        <translation>时长 %1</translation>
    </message>
    <message>
        <source>%1 of it, from %2 on</source>
        <translation>其中从 %2 起的 %1</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
</context>
<context>
    <name>countertop::SessionWriter</name>
    <message>
        <source>Cannot write %1: the disk is full; free some space.</source>
        <translation>无法写入 %1：磁盘已满；请释放一些空间。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2; check the disk, or choose another place.</source>
        <translation>无法写入 %1：%2；请检查磁盘，或选择其他位置。</translation>
    </message>
    <message>
        <source>The name %1 is too long; choose a shorter one.</source>
        <translation>名称 %1 太长；请换一个较短的名称。</translation>
    </message>
    <message>
        <source>%1 may hold the end of an earlier recording of that name; choose another name, or add --force to remove it.</source>
        <translation>%1 可能包含之前同名录制的结尾部分；请换一个名称，或添加 --force 以删除它。</translation>
    </message>
</context>
<context>
    <name>countertop::SheetPanel</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Point here for all %1 warnings.</source>
        <translation>指向此处可查看全部 %1 条警告。</translation>
    </message>
</context>
<context>
    <name>countertop::SmallView</name>
    <message>
        <source>Live (simulated)</source>
        <translation>实时（模拟）</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>实时</translation>
    </message>
</context>
<context>
    <name>countertop::SourceOptions</name>
    <message>
        <source>--sysroot %1 is not a folder; give one that holds sys or proc.</source>
        <translation>--sysroot %1 不是文件夹；请给出包含 sys 或 proc 的文件夹。</translation>
    </message>
    <message>
        <source>Only this machine&apos;s events can be counted for one process; on another, give --pid to its agent.</source>
        <translation>只有本机的事件才能针对单个进程计数；对于其他机器，请将 --pid 传给其代理程序。</translation>
    </message>
    <message>
        <source>--connect has no command; give one such as &apos;ssh board countertop-agent&apos;.</source>
        <translation>--connect 后没有命令；请给出命令，例如 &apos;ssh board countertop-agent&apos;。</translation>
    </message>
    <message>
        <source>%1 is for this machine; for another, give it to the agent in --connect&apos;s command.</source>
        <translation>%1 仅适用于本机；对于其他机器，请在 --connect 的命令中将其传给代理程序。</translation>
    </message>
</context>
<context>
    <name>countertop::SpanFigures</name>
    <message>
        <source>%1, energy per unit</source>
        <translation>%1，每单位能量</translation>
    </message>
    <message>
        <source>%1, energy</source>
        <translation>%1，能量</translation>
    </message>
    <message>
        <source>%1, energy per call</source>
        <translation>%1，每次调用能量</translation>
    </message>
    <message>
        <source>%1, time per unit</source>
        <translation>%1，每单位时间</translation>
    </message>
    <message>
        <source>%1, time</source>
        <translation>%1，时间</translation>
    </message>
    <message>
        <source>%1, time per call</source>
        <translation>%1，每次调用时间</translation>
    </message>
    <message>
        <source>%1: %2 less time.</source>
        <translation>%1：时间减少 %2。</translation>
    </message>
    <message>
        <source>%1: %2 fewer joules.</source>
        <translation>%1：焦耳数减少 %2。</translation>
    </message>
    <message>
        <source>%1: %2 more time.</source>
        <translation>%1：时间增加 %2。</translation>
    </message>
    <message>
        <source>%1: %2 more joules.</source>
        <translation>%1：焦耳数增加 %2。</translation>
    </message>
</context>
<context>
    <name>countertop::SpanLane</name>
    <message>
        <source>%1, and more</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>Further threads: %1</source>
        <translation>其他线程：%1</translation>
    </message>
    <message>
        <source>Short spans, such as %1; zoom in</source>
        <translation>短跨度，如 %1；请放大</translation>
    </message>
    <message>
        <source>it never ended</source>
        <translation>从未结束</translation>
    </message>
    <message>
        <source>units: %1</source>
        <translation>单位数：%1</translation>
    </message>
</context>
<context>
    <name>countertop::SpanOptions</name>
    <message>
        <source>Patterns for lines need a command; put one after --.</source>
        <translation>行模式需要命令；请在 -- 之后给出。</translation>
    </message>
    <message>
        <source>%1 is no regular expression: %2, at character %3. Put \ before a sign that is meant as it is.</source>
        <translation>%1 不是正则表达式：%2，位于第 %3 个字符。请在按字面理解的符号前加 \。</translation>
    </message>
    <message>
        <source>%1 has a group &apos;%2&apos;; call it name, units or time.</source>
        <translation>%1 含有分组 &apos;%2&apos;；请将其命名为 name、units 或 time。</translation>
    </message>
</context>
<context>
    <name>countertop::SpanShares</name>
    <message>
        <source>Spans that never ended, and count until their program was last seen: %1.</source>
        <translation>从未结束、计至其程序最后一次出现的跨度：%1。</translation>
    </message>
    <message>
        <source>Spans that end after the one that they began in: %1. Make a task of work that takes turns on a thread.</source>
        <translation>结束晚于其外层跨度的跨度：%1。请把在同一线程上轮流进行的工作设为任务。</translation>
    </message>
    <message>
        <source>Some spans are damaged, and are left out.</source>
        <translation>部分跨度已损坏，已略去。</translation>
    </message>
    <message>
        <source>Outside all spans</source>
        <translation>所有跨度之外</translation>
    </message>
    <message>
        <source>Spans that were lost, since they came too fast or past a limit: %1.</source>
        <translation>因来得太快或超出限制而丢失的跨度：%1。</translation>
    </message>
    <message>
        <source>Ends without a begin, which are left out: %1.</source>
        <translation>没有开始的结束（已略去）：%1。</translation>
    </message>
    <message>
        <source>Unreadable records, times or units, which are left out: %1.</source>
        <translation>无法读取的记录、时间或单位数（已略去）：%1。</translation>
    </message>
    <message>
        <source>Spans under “(further names)”, since there are over 100,000 names: %1. Keep ids out of names.</source>
        <translation>因名称超过 100,000 个而归入“(further names)”的跨度：%1。请不要在名称中加入 ID。</translation>
    </message>
    <message>
        <source>Further names: %1</source>
        <translation>其他名称：%1</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Self time</source>
        <translation>自身时间</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Self energy</source>
        <translation>自身能量</translation>
    </message>
    <message>
        <source>Above idle</source>
        <translation>高于空闲</translation>
    </message>
    <message>
        <source>Per call</source>
        <translation>每次调用</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>离散度</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>单位数</translation>
    </message>
    <message>
        <source>Per unit</source>
        <translation>每单位</translation>
    </message>
    <message>
        <source>Energy is the simulated %1, with idle power, in equal parts to the threads that have a span open.</source>
        <translation>能量为模拟的 %1（含空闲功率），由有未结束跨度的线程均分。</translation>
    </message>
    <message>
        <source>Energy is %1, with idle power, in equal parts to the threads that have a span open.</source>
        <translation>能量为 %1（含空闲功率），由有未结束跨度的线程均分。</translation>
    </message>
    <message>
        <source>≈ marks spans under %1, ten of this meter&apos;s steps: their joules are mixed with their neighbours&apos;.</source>
        <translation>≈ 表示短于 %1（该功率计的十个步长）的跨度：其焦耳数与相邻跨度混在一起。</translation>
    </message>
    <message>
        <source>Spans have no joules where their machine&apos;s power was not recorded.</source>
        <translation>未录制其机器功率时，跨度没有焦耳数。</translation>
    </message>
    <message>
        <source>≥ marks spans during which the meter has gaps.</source>
        <translation>≥ 表示功率计在该跨度期间有缺口。</translation>
    </message>
    <message>
        <source>Spans that reach beyond the range, and count in proportion: %1.</source>
        <translation>超出范围、按比例计入的跨度：%1。</translation>
    </message>
    <message>
        <source>A span around a GPU launch ends before the work does, unless it waits for the GPU.</source>
        <translation>包住 GPU 启动的跨度会在工作完成前结束，除非它等待 GPU。</translation>
    </message>
    <message>
        <source>Time [s]</source>
        <translation>时间 [s]</translation>
    </message>
    <message>
        <source>Self time [s]</source>
        <translation>自身时间 [s]</translation>
    </message>
    <message>
        <source>Meter</source>
        <translation>功率计</translation>
    </message>
    <message>
        <source>Energy [J]</source>
        <translation>能量 [J]</translation>
    </message>
    <message>
        <source>Self energy [J]</source>
        <translation>自身能量 [J]</translation>
    </message>
    <message>
        <source>Per call [J]</source>
        <translation>每次调用 [J]</translation>
    </message>
    <message>
        <source>Spread [J]</source>
        <translation>离散度 [J]</translation>
    </message>
    <message>
        <source>Per unit [J]</source>
        <translation>每单位 [J]</translation>
    </message>
    <message>
        <source>Covered [s]</source>
        <translation>覆盖 [s]</translation>
    </message>
    <message>
        <source>Too short for the meter</source>
        <translation>对功率计而言太短</translation>
    </message>
</context>
<context>
    <name>countertop::SpansTab</name>
    <message>
        <source>Spans of the range</source>
        <translation>范围内的跨度</translation>
    </message>
    <message>
        <source>Enter goes to the longest span of a name.</source>
        <translation>按回车转到该名称最长的跨度。</translation>
    </message>
    <message>
        <source>There are no spans in this range.
A measured program can name its parts with countertop.h, countertop.py or NVTX; see Help.</source>
        <translation>此范围内没有跨度。
被测程序可用 countertop.h、countertop.py 或 NVTX 为其各部分命名；请参阅帮助。</translation>
    </message>
</context>
<context>
    <name>countertop::SpoolFile</name>
    <message>
        <source>Cannot keep the log&apos;s samples in %1: %2; free some space there, or set TMPDIR to another folder.</source>
        <translation>无法在 %1 中暂存日志的样本：%2；请释放那里的一些空间，或将 TMPDIR 设为其他文件夹。</translation>
    </message>
</context>
<context>
    <name>countertop::StacksFlag</name>
    <message>
        <source>Stacks are sampled only on this machine, which is not being read. Add --local, or give a script that meters it with --meter.</source>
        <translation>只在本机采样调用栈，而本机未被读取。请添加 --local，或用 --meter 指定测量本机的脚本。</translation>
    </message>
    <message>
        <source>--stacks needs a program; put a command after --, or give --pid.</source>
        <translation>--stacks 需要一个程序；请在 -- 之后给出命令，或给出 --pid。</translation>
    </message>
</context>
<context>
    <name>countertop::StatisticsTab</name>
    <message>
        <source>Statistics of the range</source>
        <translation>区间的统计</translation>
    </message>
    <message>
        <source>Frames of the range</source>
        <translation>区间内的帧</translation>
    </message>
    <message>
        <source>Battery, such as 220 mAh</source>
        <translation>电池，例如 220 mAh</translation>
    </message>
    <message>
        <source>A battery&apos;s capacity, for an estimate of its life</source>
        <translation>电池容量，用于估计续航</translation>
    </message>
</context>
<context>
    <name>countertop::StreamLoader</name>
    <message>
        <source>%1 is not a Countertop session or stream; a stream begins with {&quot;countertop&quot;: 1}.</source>
        <translation>%1 不是 Countertop 会话或数据流；数据流以 {&quot;countertop&quot;: 1} 开头。</translation>
    </message>
    <message>
        <source>The agent was interrupted or is still recording; the stream ends with what reached the file.</source>
        <translation>代理程序被中断或仍在录制；数据流以已写入文件的内容结束。</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>无法打开 %1。%2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2; copy it again.</source>
        <translation>无法读取 %1：%2；请重新复制。</translation>
    </message>
</context>
<context>
    <name>countertop::Sweep</name>
    <message>
        <source>{%1} has no values; list them as in 1,2,4.</source>
        <translation>{%1} 没有取值；请像 1,2,4 这样列出。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number for {%2}; write it as in 8 or 0.5.</source>
        <translation>“%1”不是 {%2} 可用的数；请写成 8 或 0.5 这样。</translation>
    </message>
    <message>
        <source>{%1} cannot go from %2 to %3 in steps of %4; give the lower end first, and a step above 0.</source>
        <translation>{%1} 无法以 %4 为步长从 %2 到 %3；请先写下限，且步长须大于 0。</translation>
    </message>
</context>
<context>
    <name>countertop::TablePlan</name>
    <message>
        <source>“%1” has no unit and was taken for seconds; --unit &apos;%1=ms&apos; changes that.</source>
        <translation>“%1”没有单位，已视为秒；可用 --unit &apos;%1=ms&apos; 更改。</translation>
    </message>
    <message>
        <source>“%1” was read as hours and minutes; --unit &apos;%1=s&apos; makes it minutes and seconds.</source>
        <translation>“%1”已按时和分读取；--unit &apos;%1=s&apos; 可将其改为分和秒。</translation>
    </message>
    <message>
        <source>%1 has no column “%2”; give --time-column one of: %3.</source>
        <translation>%1 没有列“%2”；请为 --time-column 指定以下之一：%3。</translation>
    </message>
    <message>
        <source>Left out for holding text: %1.</source>
        <translation>因包含文本而略去：%1。</translation>
    </message>
    <message>
        <source>The times have lost their hours, as in a spreadsheet, so the log&apos;s place on the wall clock is a guess.</source>
        <translation>时间中的小时部分已丢失（电子表格中常见），因此日志对应的实际时刻只是推测。</translation>
    </message>
    <message>
        <source>No column holds numbers; check that this is the right file.</source>
        <translation>没有任何列包含数字；请确认文件是否正确。</translation>
    </message>
    <message>
        <source>The table has no column that is clearly its time; name one with --time-column, or give the time between rows with --interval.</source>
        <translation>表格中没有明确的时间列；请用 --time-column 指定一列，或用 --interval 给出行间隔。</translation>
    </message>
    <message>
        <source>“%1” could be in seconds or any other unit of time; say which with --unit &apos;%1=s&apos; (or ms).</source>
        <translation>“%1”的单位可能是秒，也可能是其他时间单位；请用 --unit &apos;%1=s&apos; 指明。</translation>
    </message>
    <message>
        <source>In “%1”, among capitals, M could be milli or mega; say which with --unit &apos;%1=m%2&apos; (or M%2).</source>
        <translation>在全大写的“%1”中，M 可能是毫也可能是兆；请用 --unit &apos;%1=m%2&apos; 指明。</translation>
    </message>
    <message>
        <source>“%1” could be in minutes and seconds, or in hours and minutes; say which with --unit &apos;%1=s&apos; (or min).</source>
        <translation>“%1”可能是分和秒，也可能是时和分；请用 --unit &apos;%1=s&apos; 指明。</translation>
    </message>
</context>
<context>
    <name>countertop::TableReader</name>
    <message>
        <source>It has more than %1 columns; log fewer, or split the file.</source>
        <translation>列数超过 %1；请减少记录的列，或拆分文件。</translation>
    </message>
    <message>
        <source>A cell is longer than 64 KiB; shorten it.</source>
        <translation>有单元格超过 64 KiB；请缩短。</translation>
    </message>
    <message>
        <source>The rows have more cells than this header has headings. Name every column; if the numbers have decimal commas, save the file with semicolons.</source>
        <translation>各行的单元格数多于此表头的标题数。请为每一列命名；如果数字以逗号作小数分隔符，请改用分号分隔来保存文件。</translation>
    </message>
    <message>
        <source>In “%1” the point could mark decimals or thousands; give --decimal point or --decimal comma.</source>
        <translation>“%1”中的句点可能是小数分隔符，也可能是千位分隔符；请指定 --decimal point 或 --decimal comma。</translation>
    </message>
    <message>
        <source>Skipped, as it has more cells than the header has headings.</source>
        <translation>其单元格数多于表头的标题数，已跳过。</translation>
    </message>
    <message>
        <source>With the newest row first, a table may have up to 200 MB and two million rows; sort it with the oldest first.</source>
        <translation>最新一行在前的表格最多可有 200 MB 和两百万行；请按最早一行在前排序。</translation>
    </message>
    <message>
        <source>Skipped, as part of a table under other headings.</source>
        <translation>已跳过，因为它属于另一个表头下的表格。</translation>
    </message>
</context>
<context>
    <name>countertop::TableRows</name>
    <message>
        <source>In “%1” the comma could mark decimals or thousands; give --decimal comma or --decimal point.</source>
        <translation>“%1”中的逗号可能是小数分隔符，也可能是千位分隔符；请指定 --decimal comma 或 --decimal point。</translation>
    </message>
    <message>
        <source>A cell holds no value that fits its column, and is a gap.</source>
        <translation>有单元格的值与所在列不符，已记为缺口。</translation>
    </message>
    <message>
        <source>Rows gain cells that no header names. They are plain numbers from “Column %1” on; --unit gives them units.</source>
        <translation>行中多出了表头未命名的单元格。它们从“Column %1”起按纯数字处理；可用 --unit 指定单位。</translation>
    </message>
</context>
<context>
    <name>countertop::Threshold</name>
    <message>
        <source>&apos;%1&apos; is no threshold; write it like &apos;cpu/load&gt;90&apos; or &apos;power/cpu above 30 W for 5s&apos;.</source>
        <translation>“%1”不是有效的阈值；请写成 &apos;cpu/load&gt;90&apos; 或 &apos;power/cpu above 30 W for 5s&apos; 的形式。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of %2; give a number, in %3.</source>
        <translation>“%1”不是 %2 的有效值；请给出以 %3 为单位的数字。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a length of time; write it like 250ms, 10s or 1.5min.</source>
        <translation>“%1”不是有效的时长；请写成 250ms、10s 或 1.5min 的形式。</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 高于 %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 低于 %2</translation>
    </message>
    <message>
        <source>%1 above %2 for %3</source>
        <translation>%1 高于 %2 持续 %3</translation>
    </message>
    <message>
        <source>%1 below %2 for %3</source>
        <translation>%1 低于 %2 持续 %3</translation>
    </message>
</context>
<context>
    <name>countertop::ThresholdsDialog</name>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>N&amp;otify me</source>
        <translation>通知我(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Start recording, with the preceding</source>
        <translation>开始录制(&amp;S)，并包含此前的</translation>
    </message>
    <message>
        <source>above</source>
        <translation>高于</translation>
    </message>
    <message>
        <source>below</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>Above or below</source>
        <translation>高于或低于</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Time before the threshold that the recording includes</source>
        <translation>录制中包含的达到阈值之前的时长</translation>
    </message>
    <message>
        <source>&amp;When</source>
        <translation>当(&amp;W)</translation>
    </message>
    <message>
        <source>is</source>
        <translation>其值</translation>
    </message>
    <message>
        <source>&amp;for</source>
        <translation>持续(&amp;F)</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>则</translation>
    </message>
    <message>
        <source>A threshold always leaves a marker. It is met again only after the counter has been back on the other side for as long, and for at least a second.</source>
        <translation>达到阈值时总会留下标记。只有计数器回到另一侧并持续同样长的时间（至少一秒）后，才会再次触发。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>New threshold</source>
        <translation>新阈值</translation>
    </message>
    <message>
        <source>Value in %1</source>
        <translation>值（单位：%1）</translation>
    </message>
    <message>
        <source>Write a length of time like 250 ms, 5 s or 1.5 min.</source>
        <translation>请将时长写成 250 ms、5 s 或 1.5 min 的形式。</translation>
    </message>
    <message>
        <source>Give the value as a number, in %1.</source>
        <translation>请输入以 %1 为单位的数字。</translation>
    </message>
    <message>
        <source>&amp;Hold the view on each burst</source>
        <translation>每次突发时定格视图(&amp;H)</translation>
    </message>
</context>
<context>
    <name>countertop::Tile</name>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>selected</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>in view</source>
        <translation>可见范围</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>读取中</translation>
    </message>
    <message>
        <source>no samples</source>
        <translation>无样本</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>最低 %1</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2 内）</translation>
    </message>
    <message>
        <source>estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>%1 covered</source>
        <translation>覆盖 %1</translation>
    </message>
    <message>
        <source>%1 % covered</source>
        <translation>覆盖 %1 %</translation>
    </message>
    <message>
        <source>total %1</source>
        <translation>总计 %1</translation>
    </message>
</context>
<context>
    <name>countertop::TileRow</name>
    <message>
        <source>Headline figures</source>
        <translation>关键指标</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
</context>
<context>
    <name>countertop::TimeOption</name>
    <message>
        <source>%1 is not a length of time; write it like 250ms, 10s, 1.5min or 2h.</source>
        <translation>%1 不是有效的时长；请写成 250ms、10s、1.5min 或 2h 的形式。</translation>
    </message>
    <message>
        <source>%1 is no time at all; give more than zero.</source>
        <translation>%1 的时长为零；请给出大于零的值。</translation>
    </message>
</context>
<context>
    <name>countertop::TraceListener</name>
    <message>
        <source>The trace is cut short; it has the spans before that.</source>
        <translation>跟踪被截断；其中包含此前的跨度。</translation>
    </message>
    <message>
        <source>The trace is no JSON from byte %1 on; it has the spans before that.</source>
        <translation>跟踪从第 %1 字节起不是 JSON；其中包含此前的跨度。</translation>
    </message>
</context>
<context>
    <name>countertop::TrayIcon</name>
    <message>
        <source>&amp;Figure</source>
        <translation>数值(&amp;F)</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录制中</translation>
    </message>
</context>
<context>
    <name>countertop::TreeParser</name>
    <message>
        <source>A comma separates only the values of min and max; write decimals with a point.</source>
        <translation>逗号只用于分隔 min 和 max 的参数；小数请用句点。</translation>
    </message>
    <message>
        <source>An expression has at most %1 characters; split it into several counters.</source>
        <translation>表达式最多 %1 个字符；请将其拆分为多个计数器。</translation>
    </message>
    <message>
        <source>This brace is never closed; end the counter&apos;s id with }.</source>
        <translation>此花括号未闭合；请在计数器 ID 后加上 }。</translation>
    </message>
    <message>
        <source>This is not understood; use counters in braces such as {cpu/load}, numbers, + - * / ^, parentheses, min, max, abs and sqrt.</source>
        <translation>无法理解此内容；请使用花括号中的计数器（如 {cpu/load}）、数字、+ - * / ^、圆括号、min、max、abs 和 sqrt。</translation>
    </message>
    <message>
        <source>The expression ends too early; add a counter in braces, or a number.</source>
        <translation>表达式不完整；请添加花括号中的计数器或数字。</translation>
    </message>
    <message>
        <source>A parenthesis is never closed; add a ).</source>
        <translation>有圆括号未闭合；请添加 )。</translation>
    </message>
    <message>
        <source>An operator is missing here; put one of + - * / between two values.</source>
        <translation>此处缺少运算符；请在两个值之间加上 + - * / 之一。</translation>
    </message>
    <message>
        <source>abs and sqrt take one value, and min and max at least one.</source>
        <translation>abs 和 sqrt 接受一个值，min 和 max 至少接受一个值。</translation>
    </message>
    <message>
        <source>This parenthesis is out of place; remove it, or add what is missing before it.</source>
        <translation>此圆括号位置不对；请删除它，或补上它前面缺少的内容。</translation>
    </message>
    <message>
        <source>A value is missing here; add a counter in braces, or a number.</source>
        <translation>此处缺少值；请添加花括号中的计数器或数字。</translation>
    </message>
    <message>
        <source>At character %1 of &apos;%2&apos;: %3</source>
        <translation>“%2”的第 %1 个字符处：%3</translation>
    </message>
</context>
<context>
    <name>countertop::TurbostatParser</name>
    <message>
        <source>Only the summary rows were read, since the others do not say which CPU they are about; add CPU to turbostat&apos;s --show.</source>
        <translation>仅读取了汇总行，因为其他行未说明对应哪个 CPU；请在 turbostat 的 --show 中添加 CPU。</translation>
    </message>
</context>
<context>
    <name>countertop::Verdicts</name>
    <message>
        <source>%1 against %2. %3</source>
        <translation>%1 对比 %2。%3</translation>
    </message>
</context>
<context>
    <name>countertop::ViewActions</name>
    <message>
        <source>&amp;Pause the View</source>
        <translation>暂停视图(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>更早(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>更晚(&amp;L)</translation>
    </message>
    <message>
        <source>Go to &amp;Start</source>
        <translation>转到起点(&amp;S)</translation>
    </message>
    <message>
        <source>Go to E&amp;nd</source>
        <translation>转到终点(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Follow Live Data</source>
        <translation>跟随实时数据(&amp;F)</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Hold the view still; sampling goes on (Space)</source>
        <translation>保持视图不动；采样继续进行（空格键）</translation>
    </message>
    <message>
        <source>Jump to the newest samples and follow them (Space)</source>
        <translation>跳到最新样本并跟随（空格键）</translation>
    </message>
    <message>
        <source>Fit All</source>
        <translation>显示全部</translation>
    </message>
</context>
<context>
    <name>countertop::Viewport</name>
    <message>
        <source>Of the selection, %1 to %2</source>
        <translation>选区，%1 至 %2</translation>
    </message>
    <message>
        <source>Of the time in view, %1 to %2</source>
        <translation>可见范围，%1 至 %2</translation>
    </message>
</context>
<context>
    <name>countertop::WatchLines</name>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>模拟数据</translation>
    </message>
</context>
<context>
    <name>countertop::WeightOption</name>
    <message>
        <source>There is no weight &apos;%1&apos;; use energy or time.</source>
        <translation>没有权重“%1”；请使用 energy 或 time。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>&apos;%1&apos; is not valid UTF-8; rename it, or put the command in a script.</source>
        <translation>“%1”不是有效的 UTF-8；请将其重命名，或把命令放入脚本。</translation>
    </message>
    <message>
        <source>There is not enough memory; choose fewer counters or a shorter range.</source>
        <translation>内存不足；请选择更少的计数器或更短的范围。</translation>
    </message>
</context>
</TS>
