<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tankyard-replay">
    <comment>Tankyard replay</comment>
    <icon name="tankyard"/>
    <magic priority="60"><match type="string" offset="0" value="TANKYARD REPLAY"/></magic>
  </mime-type>
  <mime-type type="application/x-robocode-battle">
    <comment>Robocode battle</comment>
    <sub-class-of type="text/plain"/>
    <icon name="tankyard"/>
    <glob pattern="*.battle"/>
  </mime-type>
</mime-info>
