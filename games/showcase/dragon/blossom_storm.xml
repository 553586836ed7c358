<?xml version="1.0"?>
<!-- Two whirls of petals turn against each other, and each petal curls as it drifts. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>9999</times><action>
      <repeat><times>7</times><action>
        <fire>
          <direction type="sequence">360 / 7 + 0.7</direction><speed>3</speed>
          <bulletRef label="pink_petal"/>
        </fire>
      </action></repeat>
      <wait>9 - $rank * 4</wait>
    </action></repeat>
  </action>

  <action label="top_counter">
    <repeat><times>9999</times><action>
      <repeat><times>7</times><action>
        <fire>
          <direction type="sequence">-360 / 7 - 0.9</direction><speed>3</speed>
          <bulletRef label="violet_petal"/>
        </fire>
      </action></repeat>
      <wait>11 - $rank * 4</wait>
    </action></repeat>
  </action>

  <action label="top_ring">
    <repeat><times>999</times><action>
      <wait>130</wait>
      <repeat><times>40</times><action>
        <fire><direction type="sequence">9</direction><speed>2</speed><bulletRef label="gold_orb"/></fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="pink_petal"><actionRef label="curl"><param>0.7</param></actionRef></bullet>
  <bullet label="violet_petal"><actionRef label="curl"><param>-0.7</param></actionRef></bullet>
  <bullet label="gold_orb"/>

  <action label="curl">
    <changeSpeed><speed>1.3</speed><term>50</term></changeSpeed>
    <changeDirection><direction type="sequence">$1</direction><term>90</term></changeDirection>
  </action>
</bulletml>
