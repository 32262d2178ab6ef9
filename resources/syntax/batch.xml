<?xml version="1.0" encoding="UTF-8"?>
<language name="Batch" version="1" kateversion="5.79" section="Other" extensions="*.bat;*.cmd">
  <highlighting>
    <list name="Keyword">
      <item>call</item> <item>do</item> <item>echo</item> <item>else</item> <item>exist</item> <item>exit</item>
      <item>for</item> <item>goto</item> <item>if</item> <item>in</item> <item>not</item> <item>set</item>
    </list>
    <contexts>
      <context name="Text" attribute="Text" lineEndContext="#stay">
        <RegExpr String="(?i)(@?rem\b|::).*" attribute="Comment" firstNonSpace="true"/>
        <RegExpr String="%[~\w]+%?" attribute="Constant"/>
        <RegExpr String='"[^"]*"?' attribute="String"/>
        <keyword String="Keyword" attribute="Keyword"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="rem"/></comments>
    <keywords casesensitive="false"/>
  </general>
</language>
