<!-- Stands still, and fires at random moments. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Sniper">
    <Sequence>
      <Sweep/>
      <Aim method="{aim}"/>
      <ScriptCondition code="chance(0.1)"/>
      <Fire power="3"/>
    </Sequence>
  </BehaviorTree>
  <TreeNodesModel>
    <SubTree ID="Sniper">
      <input_port name="aim" default="head_on"/>
    </SubTree>
  </TreeNodesModel>
</root>
