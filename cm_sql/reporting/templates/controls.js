document.documentElement.classList.add("scripted");

// In a notebook's frame, a link would load the notebook itself.
for (const link of document.querySelectorAll("a[href^='#']")) {
  link.addEventListener("click", (event) => {
    if (window === parent) return;
    event.preventDefault();
    document.querySelector(link.getAttribute("href")).scrollIntoView();
  });
}

// It only shows figures that were computed and written out beforehand.
for (const control of document.querySelectorAll(".control")) {
  const slider = control.querySelector("input");
  const choices = JSON.parse(control.dataset.choices);
  const show = () => {
    control.querySelectorAll("output").forEach((output, place) => (output.value = choices[slider.value][place]));
    slider.ariaValueText = choices[slider.value][0];
  };
  slider.addEventListener("input", show);
  show();
}
