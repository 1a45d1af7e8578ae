<!-- Drives from corner to corner. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Patroller">
    <Sequence>
      <SetMaxSpeed speed="{speed}"/>
      <Patrol margin="30"/>
    </Sequence>
  </BehaviorTree>
  <TreeNodesModel>
    <SubTree ID="Patroller">
      <input_port name="speed" default="8"/>
    </SubTree>
  </TreeNodesModel>
</root>
