<?xml version="1.0"?>
<!-- Shells fly out, stop, and burst into rings. A bullet's label picks its picture. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire><direction type="aim">-50 + $rand * 25</direction><bulletRef label="gold_orb"/></fire>
      <wait>38</wait>
      <fire><direction type="aim">25 + $rand * 25</direction><bulletRef label="gold_orb"/></fire>
      <wait>38</wait>
    </action></repeat>
  </action>

  <action label="top_breath">
    <repeat><times>999</times><action>
      <wait>100</wait>
      <fire><direction type="aim">0</direction><speed>2</speed><bulletRef label="violet_petal"/></fire>
      <repeat><times>6</times><action>
        <fire>
          <direction type="sequence">0</direction><speed type="sequence">0.25</speed>
          <bulletRef label="violet_petal"/>
        </fire>
      </action></repeat>
    </action></repeat>
  </action>

  <bullet label="gold_orb">
    <speed>6</speed>
    <action>
      <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
      <wait>45</wait>
      <repeat><times>20 + $rank * 16</times><action>
        <fire>
          <direction type="sequence">180 / (20 + $rank * 16)</direction><speed>1.7</speed>
          <bulletRef label="pink_petal"/>
        </fire>
        <fire>
          <direction type="sequence">180 / (20 + $rank * 16)</direction><speed>1.3</speed>
          <bulletRef label="blue_orb"/>
        </fire>
      </action></repeat>
      <vanish/>
    </action>
  </bullet>

  <bullet label="pink_petal"/>
  <bullet label="blue_orb"/>
  <bullet label="violet_petal"/>
</bulletml>
