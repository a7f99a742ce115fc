<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.suan.games</id>
  <name>Suan</name>
  <name xml:lang="zh-CN">算</name>
  <summary>Three thinking games: 24, 2048 and tic-tac-toe</summary>
  <summary xml:lang="zh-CN">三款益智游戏：24点、2048 和井字棋</summary>
  <description>
    <p>Play 24, 2048 and tic-tac-toe up to five in a row, with a coach for each. It needs no internet. Everyone in a family or a class has a profile, and every move is saved.</p>
    <p xml:lang="zh-CN">24点、2048，还有从井字棋到五子棋的连线棋，每个游戏都有教练。不用联网。家里或班上的每个人都有自己的档案，每一步都会保存。</p>
  </description>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer id="org.suan"><name>The Suan authors</name></developer>
  <launchable type="desktop-id">Suan.desktop</launchable>
  <provides><binary>suan</binary></provides>
  <content_rating type="oars-1.1"/>
</component>
