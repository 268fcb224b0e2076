<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id must read as a reversed domain. The project owns none, and nobody can own one under "local". -->
  <id>local.countertop.Countertop</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Countertop</name>
  <summary>Power, GPU load and CPU events on one timeline</summary>
  <summary xml:lang="de">Leistungsaufnahme, GPU-Last und CPU-Ereignisse auf einer Zeitachse</summary>
  <summary xml:lang="zh_CN">在同一时间轴上查看功耗、GPU 负载和 CPU 事件</summary>
  <description>
    <p>
      Countertop shows a machine's power, GPU load and CPU events live, records sessions and reopens them for review.
      It is for people who tune software for energy and speed, or bring up boards.
    </p>
    <ul>
      <li>Select a stretch of time to see what it cost in joules, and which processes ran</li>
      <li>Compare repeated runs, and learn whether a change is more than noise</li>
      <li>Open the logs of HWiNFO, MangoHud, PresentMon, perf, turbostat and other tools</li>
      <li>Bring other machines onto the same timeline through a small agent</li>
    </ul>
  </description>
  <launchable type="desktop-id">countertop.desktop</launchable>
  <provides>
    <binary>countertop</binary>
    <binary>countertop-agent</binary>
    <mediatype>application/x-countertop-session</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
