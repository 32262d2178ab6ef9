<?xml version="1.0" encoding="UTF-8"?>
<language name="Markdown" version="1" kateversion="5.79" section="Other" extensions="*.md;*.markdown">
  <highlighting>
    <contexts>
      <context name="Text" attribute="Text" lineEndContext="#stay">
        <RegExpr String="^#+ .*" attribute="Keyword"/>
        <RegExpr String="```.*" attribute="String" context="Listing" firstNonSpace="true"/>
        <RegExpr String="`[^`]+`" attribute="String"/>
        <RegExpr String="\*\*[^*]+\*\*" attribute="Constant"/>
        <RegExpr String="\[[^\]]*\]\([^)]*\)" attribute="Name"/>
        <RegExpr String="([-*+]|[0-9]+\.) " attribute="Number" firstNonSpace="true"/>
        <RegExpr String="^&gt;.*" attribute="Comment"/>
      </context>
      <context name="Listing" attribute="String" lineEndContext="#stay">
        <RegExpr String="```" attribute="String" context="#pop"/>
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
</language>
