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
    <list name="api">
      <item>abs</item> <item>add</item> <item>all</item> <item>assert</item> <item>atan2</item> <item>band</item>
      <item>bnot</item> <item>bor</item> <item>btn</item> <item>btnp</item> <item>bxor</item> <item>camera</item>
      <item>cartdata</item> <item>ceil</item> <item>chr</item> <item>circ</item> <item>circfill</item> <item>clip</item>
      <item>cls</item> <item>cocreate</item> <item>color</item> <item>coresume</item> <item>cos</item>
      <item>costatus</item> <item>count</item> <item>cstore</item> <item>cursor</item> <item>del</item>
      <item>deli</item> <item>dget</item> <item>dset</item> <item>extcmd</item> <item>fget</item> <item>fillp</item>
      <item>flip</item> <item>flr</item> <item>foreach</item> <item>fset</item> <item>getmetatable</item>
      <item>holdframe</item> <item>inext</item> <item>ipairs</item> <item>line</item> <item>load</item> <item>ls</item>
      <item>lshr</item> <item>map</item> <item>max</item> <item>memcpy</item> <item>memset</item> <item>menuitem</item>
      <item>mget</item> <item>mid</item> <item>min</item> <item>mset</item> <item>music</item> <item>next</item>
      <item>ord</item> <item>oval</item> <item>ovalfill</item> <item>pack</item> <item>pairs</item> <item>pal</item>
      <item>palt</item> <item>peek</item> <item>peek2</item> <item>peek4</item> <item>pget</item> <item>poke</item>
      <item>poke2</item> <item>poke4</item> <item>print</item> <item>printh</item> <item>pset</item>
      <item>rawequal</item> <item>rawget</item> <item>rawlen</item> <item>rawset</item> <item>rect</item>
      <item>rectfill</item> <item>reload</item> <item>reset</item> <item>rnd</item> <item>rotl</item> <item>rotr</item>
      <item>rrect</item> <item>rrectfill</item> <item>run</item> <item>select</item> <item>serial</item>
      <item>setmetatable</item> <item>sfx</item> <item>sget</item> <item>sgn</item> <item>shl</item> <item>shr</item>
      <item>sin</item> <item>split</item> <item>spr</item> <item>sqrt</item> <item>srand</item> <item>sset</item>
      <item>sspr</item> <item>stat</item> <item>stop</item> <item>sub</item> <item>t</item> <item>time</item>
      <item>tline</item> <item>tonum</item> <item>tostr</item> <item>tostring</item> <item>trace</item>
      <item>type</item> <item>unpack</item> <item>yield</item>
    </list>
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
