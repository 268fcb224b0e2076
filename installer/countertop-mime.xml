<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-countertop-session">
    <comment>Countertop session</comment>
    <comment xml:lang="de">Countertop-Sitzung</comment>
    <comment xml:lang="zh_CN">Countertop 会话</comment>
    <icon name="countertop"/>
    <sub-class-of type="application/vnd.sqlite3"/>
    <glob pattern="*.ctop"/>
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="CTOP"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
