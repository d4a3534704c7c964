showText(byId("texts"), pageData.units[0].readings[0].text);
