<?xml version="1.0" encoding="UTF-8"?>
<language name="JavaScript and C" version="1" kateversion="5.79" section="Other" extensions="*.js;*.mjs;*.cjs;*.ts;*.c;*.h;*.cpp;*.cs;*.css;*.glsl">
  <highlighting>
    <list name="Keyword">
      <item>async</item> <item>await</item> <item>break</item> <item>case</item> <item>catch</item> <item>class</item>
      <item>const</item> <item>continue</item> <item>default</item> <item>do</item> <item>else</item>
      <item>enum</item> <item>export</item> <item>for</item> <item>from</item> <item>function</item> <item>if</item>
      <item>import</item> <item>in</item> <item>let</item> <item>new</item> <item>of</item> <item>return</item>
      <item>static</item> <item>struct</item> <item>switch</item> <item>throw</item> <item>try</item>
      <item>typeof</item> <item>var</item> <item>void</item> <item>while</item>
    </list>
    <list name="Constant">
      <item>false</item> <item>null</item> <item>this</item> <item>true</item> <item>undefined</item>
    </list>
    <contexts>
      <context name="Text" attribute="Text" lineEndContext="#stay">
        <RegExpr String="//.*" attribute="Comment"/>
        <RegExpr String="/\*" attribute="Comment" context="Comment"/>
        <RegExpr String="`" attribute="String" context="Template"/>
        <RegExpr String='"(\\.|[^"\\])*"?' attribute="String"/>
        <RegExpr String="'(\\.|[^'\\])*'?" attribute="String"/>
        <RegExpr String="\b[0-9][\w.]*" attribute="Number"/>
        <keyword String="Keyword" attribute="Keyword"/>
        <keyword String="Constant" attribute="Constant"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <RegExpr String="\*/" attribute="Comment" context="#pop"/>
      </context>
      <context name="Template" attribute="String" lineEndContext="#stay">
        <RegExpr String="`" attribute="String" context="#pop"/>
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
    <comments><comment name="singleLine" start="//"/></comments>
  </general>
</language>
