<!-- Hops from one random spot to the next. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Rabbit">
    <Sequence>
      <SetMaxSpeed speed="5"/>
      <Script code="spot := point(random(100, field.width - 100), random(100, field.height - 100))"/>
      <Timeout turns="100">
        <MoveTo point="{spot}"/>
      </Timeout>
    </Sequence>
  </BehaviorTree>
</root>
