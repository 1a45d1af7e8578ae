<!-- Drives straight on at full speed, and burns its energy in shots at the wall behind it. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Courier">
    <Sequence>
      <Ahead distance="100" wait="false"/>
      <TurnGunTo direction="270" wait="false"/>
      <Fire power="3"/>
    </Sequence>
  </BehaviorTree>
</root>
