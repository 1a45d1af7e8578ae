<!-- Buzzes round its enemy, close by. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Wasp">
    <ReactiveSequence>
      <Sweep/>
      <SetMaxSpeed speed="3"/>
      <Orbit radius="80" reverse_chance="0.03"/>
    </ReactiveSequence>
  </BehaviorTree>
</root>
