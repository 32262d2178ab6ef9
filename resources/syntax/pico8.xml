<?xml version="1.0" encoding="UTF-8"?>
<!-- Colours PICO-8 code, and decides nothing. U+E100 to U+E1FF are the editor's spelling of P8SCII glyphs. -->
<language name="PICO-8" version="1" kateversion="5.79" section="Scripts" extensions="">
  <highlighting>
    <list name="keywords">
      <item>and</item> <item>break</item> <item>do</item> <item>else</item> <item>elseif</item> <item>end</item>
      <item>for</item> <item>goto</item> <item>if</item> <item>in</item> <item>local</item> <item>not</item>
      <item>or</item> <item>repeat</item> <item>return</item> <item>then</item> <item>until</item> <item>while</item>
    </list>
    <list name="constants">
      <item>false</item> <item>nil</item> <item>true</item>
    </list>
    <!-- code::Syntax fills it from the table of built-ins. It must not be empty before that. -->
    <list name="api"><item>print</item></list>
    <contexts>
      <context name="Code" attribute="Text" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr String="--\[(=*)\[" attribute="Comment" context="LongComment"/>
        <Detect2Chars char="-" char1="-" attribute="Comment" context="Comment"/>
        <Detect2Chars char="/" char1="/" attribute="Comment" context="Comment"/>
        <RegExpr String="\[(=*)\[" attribute="String" context="LongString"/>
        <DetectChar char="&quot;" attribute="String" context="DoubleQuoted"/>
        <DetectChar char="'" attribute="String" context="SingleQuoted"/>
        <RegExpr String="#include\s.*" firstNonSpace="true" attribute="Include"/>
        <WordDetect String="function" attribute="Keyword" context="FunctionName"/>
        <keyword String="keywords" attribute="Keyword"/>
        <keyword String="constants" attribute="Constant"/>
        <keyword String="api" lookAhead="true" context="MaybeCall"/>
        <DetectIdentifier/>
        <RegExpr String="0[xX][0-9a-fA-F.]+|0[bB][01.]+|\.?[0-9][0-9.]*" attribute="Number"/>
        <RegExpr String="[\x{e180}-\x{e199}]" attribute="Constant"/>
        <DetectChar char="?" attribute="Built-in"/>
        <StringDetect String=".." attribute="Operator"/>
        <RegExpr String="[.:][A-Za-z_]\w*" attribute="Text"/>
        <AnyChar String="+-*/\%^#&amp;|~&lt;&gt;=!@$" attribute="Operator"/>
      </context>
      <!-- Names such as t and line are common variables, so only a call is coloured. -->
      <context name="MaybeCall" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop">
        <RegExpr String="\w+(?=\s*[(&quot;'{])" attribute="Built-in" context="#pop"/>
        <DetectIdentifier context="#pop"/>
      </context>
      <context name="FunctionName" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop">
        <DetectSpaces/>
        <RegExpr String="[\w.:]+" attribute="Function" context="#pop"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#pop"/>
      <context name="LongComment" attribute="Comment" lineEndContext="#stay">
        <StringDetect String="]%1]" dynamic="true" context="#pop"/>
      </context>
      <context name="LongString" attribute="String" lineEndContext="#stay">
        <StringDetect String="]%1]" dynamic="true" context="#pop"/>
      </context>
      <context name="DoubleQuoted" attribute="String" lineEndContext="#pop">
        <IncludeRules context="Escapes"/>
        <DetectChar char="&quot;" context="#pop"/>
      </context>
      <context name="SingleQuoted" attribute="String" lineEndContext="#pop">
        <IncludeRules context="Escapes"/>
        <DetectChar char="'" context="#pop"/>
      </context>
      <context name="Escapes" attribute="String" lineEndContext="#stay">
        <LineContinue attribute="Escape"/>
        <RegExpr String="\\([0-9]{1,3}|x[0-9a-fA-F]{2}|.)" attribute="Escape"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Built-in" defStyleNum="dsBuiltIn"/>
      <itemData name="Function" defStyleNum="dsFunction"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Escape" defStyleNum="dsSpecialChar"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Operator" defStyleNum="dsOperator"/>
      <itemData name="Include" defStyleNum="dsPreprocessor"/>
    </itemDatas>
  </highlighting>
  <general>
    <keywords casesensitive="true" additionalDeliminator="&quot;'#@$"/>
  </general>
</language>
