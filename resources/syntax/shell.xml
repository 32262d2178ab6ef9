<?xml version="1.0" encoding="UTF-8"?>
<language name="Shell and settings" version="1" kateversion="5.79" section="Other" extensions="*.sh;*.bash;*.ps1;*.rb;Makefile;makefile;GNUmakefile;*.mk;justfile;*.yml;*.yaml;*.toml;*.ini;.gitignore;.gitattributes">
  <highlighting>
    <list name="Keyword">
      <item>case</item> <item>def</item> <item>do</item> <item>done</item> <item>elif</item> <item>else</item>
      <item>end</item> <item>esac</item> <item>export</item> <item>fi</item> <item>for</item> <item>function</item>
      <item>if</item> <item>in</item> <item>return</item> <item>then</item> <item>while</item>
    </list>
    <contexts>
      <context name="Text" attribute="Text" lineEndContext="#stay">
        <RegExpr String="(?&lt;!\S)#.*" attribute="Comment"/>
        <RegExpr String="\$[({]?\w+[)}]?" attribute="Constant"/>
        <RegExpr String="[\w.-]+(?=\s*[:=])" attribute="Name" firstNonSpace="true"/>
        <RegExpr String='"(\\.|[^"\\])*"?' attribute="String"/>
        <RegExpr String="'(\\.|[^'\\])*'?" attribute="String"/>
        <RegExpr String="\b[0-9][\w.]*" attribute="Number"/>
        <keyword String="Keyword" attribute="Keyword"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="Constant" defStyleNum="dsConstant"/>
      <itemData name="Number" defStyleNum="dsDecVal"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Name" defStyleNum="dsFunction"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments><comment name="singleLine" start="#"/></comments>
  </general>
</language>
