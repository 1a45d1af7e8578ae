<!-- Has one habit. With 0 it waits, and steps on when it is shot at. With 1 it circles,
     and turns back at every shot. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Creature">
    <ReactiveSequence>
      <Sweep/>
      <Dodge _skipIf="habit == 1" distance="25" reverse_chance="0"/>
      <Script code="way := enemy_fired.count % 2 == 0 ? 1 : -1"/>
      <Orbit radius="350" direction="{way}"/>
    </ReactiveSequence>
  </BehaviorTree>
  <TreeNodesModel>
    <SubTree ID="Creature">
      <input_port name="habit" default="0" min="0" max="1" type="int"/>
    </SubTree>
  </TreeNodesModel>
</root>
