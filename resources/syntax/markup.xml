<?xml version="1.0" encoding="UTF-8"?>
<language name="HTML and XML" version="1" kateversion="5.79" section="Other" extensions="*.html;*.htm;*.xml;*.svg;*.tmx;*.tsx">
  <highlighting>
    <contexts>
      <context name="Text" attribute="Text" lineEndContext="#stay">
        <RegExpr String="&lt;!--" attribute="Comment" context="Comment"/>
        <RegExpr String="&lt;/?[\w:-]+|/?&gt;" attribute="Keyword"/>
        <RegExpr String='[\w:-]+(?==["\x27])' attribute="Name"/>
        <RegExpr String='(?&lt;==)("[^"]*"|\x27[^\x27]*\x27)' attribute="String"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <RegExpr String="--&gt;" attribute="Comment" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Keyword" defStyleNum="dsKeyword"/>
      <itemData name="String" defStyleNum="dsString"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Name" defStyleNum="dsFunction"/>
    </itemDatas>
  </highlighting>
</language>
