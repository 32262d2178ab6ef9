<?xml version="1.0" encoding="UTF-8"?>
<language name="Python" version="1" kateversion="5.79" section="Other" extensions="*.py;*.pyw">
  <highlighting>
    <list name="Keyword">
      <item>and</item> <item>as</item> <item>assert</item> <item>async</item> <item>await</item> <item>break</item>
      <item>class</item> <item>continue</item> <item>def</item> <item>del</item> <item>elif</item> <item>else</item>
      <item>except</item> <item>finally</item> <item>for</item> <item>from</item> <item>global</item> <item>if</item>
      <item>import</item> <item>in</item> <item>is</item> <item>lambda</item> <item>nonlocal</item> <item>not</item>
      <item>or</item> <item>pass</item> <item>raise</item> <item>return</item> <item>try</item> <item>while</item>
      <item>with</item> <item>yield</item>
    </list>
    <list name="Constant">
      <item>False</item> <item>None</item> <item>True</item>
    </list>
    <contexts>
      <context name="Text" attribute="Text" lineEndContext="#stay">
        <RegExpr String="#.*" attribute="Comment"/>
        <RegExpr String="(&quot;&quot;&quot;|''')" attribute="String" context="Long"/>
        <RegExpr String='"(\\.|[^"\\])*"?' attribute="String"/>
        <RegExpr String="'(\\.|[^'\\])*'?" attribute="String"/>
        <RegExpr String="\b[0-9][\w.]*" attribute="Number"/>
        <keyword String="Keyword" attribute="Keyword"/>
        <keyword String="Constant" attribute="Constant"/>
      </context>
      <context name="Long" attribute="String" lineEndContext="#stay">
        <RegExpr String="(&quot;&quot;&quot;|''')" attribute="String" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
  </general>
</language>
