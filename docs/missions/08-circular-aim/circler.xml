<!-- Drives in a circle. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Circler">
    <Sequence>
      <SetMaxSpeed speed="{speed}"/>
      <Turn angle="{turn}" wait="false"/>
      <Ahead distance="100" wait="false"/>
    </Sequence>
  </BehaviorTree>
  <TreeNodesModel>
    <SubTree ID="Circler">
      <input_port name="speed" default="8"/>
      <input_port name="turn" default="4"/>
    </SubTree>
  </TreeNodesModel>
</root>
