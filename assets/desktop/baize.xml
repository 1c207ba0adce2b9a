<?xml version="1.0" encoding="UTF-8"?>
<!-- A plain *.json is left to whatever opens JSON. These are told by a double suffix, or by the format that they name. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-baize-shot">
    <comment>Baize shot</comment>
    <sub-class-of type="application/json"/>
    <icon name="baize"/>
    <glob pattern="*.shot.json"/>
    <magic priority="80"><match type="string" value="&quot;baize-shot&quot;" offset="0:24"/></magic>
  </mime-type>
  <mime-type type="application/x-baize-replay">
    <comment>Baize replay</comment>
    <sub-class-of type="application/json"/>
    <icon name="baize"/>
    <glob pattern="*.replay.json"/>
    <magic priority="80"><match type="string" value="&quot;baize-replay&quot;" offset="0:24"/></magic>
  </mime-type>
  <mime-type type="application/x-baize-physics">
    <comment>Baize physics profile</comment>
    <sub-class-of type="application/json"/>
    <icon name="baize"/>
    <glob pattern="*.physics.json"/>
    <magic priority="80"><match type="string" value="&quot;baize-physics&quot;" offset="0:24"/></magic>
  </mime-type>
  <mime-type type="application/x-baize-match">
    <comment>Baize match</comment>
    <sub-class-of type="application/json"/>
    <icon name="baize"/>
    <glob pattern="*.match.json"/>
    <magic priority="80"><match type="string" value="&quot;baize-match&quot;" offset="0:24"/></magic>
  </mime-type>
</mime-info>
