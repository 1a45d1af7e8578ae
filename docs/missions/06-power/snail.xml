<!-- Creeps up and down. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Snail">
    <Sequence>
      <SetMaxSpeed speed="0.5"/>
      <Ahead distance="200"/>
      <Back distance="200"/>
    </Sequence>
  </BehaviorTree>
</root>
