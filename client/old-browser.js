// Tells a browser that is too old so. It is served as it is, in the JavaScript of 2009, since the arcade's own code may
// not even parse there. These features came last of those that the arcade uses.
if (!(window.Intl && Intl.Segmenter && 'popover' in HTMLElement.prototype && 'checkVisibility' in Element.prototype)) {
  document.body.insertAdjacentHTML(
    'afterbegin',
    '<p role="alert" style="margin: 0; padding: 16px; background: #ffc53d; color: #14111f; font: 16px sans-serif">' +
      'This browser is too old for Tricade, so some or all of it will not work. Update it, or use Chrome or Edge 114, ' +
      'Firefox 125, Safari or iOS 17.4, or anything newer.</p>',
  );
}
